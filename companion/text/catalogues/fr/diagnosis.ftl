diagnosis-place-square = { $count ->
        [one] Case
       *[other] Cases
    } { $numbers }
diagnosis-place-well = { $count ->
        [one] Puits
       *[other] Puits
    } { $numbers }
diagnosis-place-turtle = { $count ->
        [one] Tortue
       *[other] Tortues
    } { $numbers }
diagnosis-place-die = { $count ->
        [one] Dé
       *[other] Dés
    } { $numbers }
diagnosis-place-cup = Le gobelet
diagnosis-run = { $first } à { $last }

## L’endroit, puis le remède

diagnosis-sensor-dead = { $place } : capteur muet. Cherchez une fiche mal enfoncée, un fil coupé ou une soudure sèche.
diagnosis-sensor-stuck = { $place } : capteur bloqué, dont la mesure ne change jamais. Vérifiez son fil de sortie, ou remplacez-le.
diagnosis-sensor-saturated = { $place } : capteur saturé. Il est trop près d’un aimant : il faut l’en éloigner.
diagnosis-well-saturated = { $place } : capteur saturé. Éloignez tout aimant, et vérifiez que sa sortie ne touche pas le 5 volts.
diagnosis-sensor-noisy = { $place } : capteur instable. Vérifiez sa fiche ou son fil de masse, et qu’il ne bouge pas.
diagnosis-square-weak = { $place } : signal faible. Le capteur est trop bas ou décentré : vérifiez son plot.
diagnosis-square-upside-down = { $place } : son aimant, ou celui de la tortue, est à l’envers. Si la tortue tient sur les autres cases, retournez celui de la case.
diagnosis-turtle-upside-down = { $place } : son aimant est à l’envers. Retournez-le, puis scellez-le de nouveau.
diagnosis-turtle-weak = { $place } : son aimant est faible, trop pour être lu ou bien plus que celui des autres tortues. Vérifiez qu’il est tout en bas, ou remplacez-le.
diagnosis-turtle-strong = { $place } : son aimant est plus de deux fois plus fort que celui de la tortue qui a fait le tour du plateau. Donnez aux tortues des aimants plus proches.
diagnosis-turtle-small = { $place } : petit aimant. J’arrive à le lire, mais un plus gros supporte mieux un plateau gondolé.
diagnosis-cup-weak = { $place } : je sens trop peu son aimant, ou pas du tout. Vérifiez que l’aimant est dans son pied, et le capteur au centre du support.
diagnosis-cup-saturated = { $place } : capteur saturé. Prenez un aimant plus petit, et vérifiez que la sortie du capteur ne touche pas le 5 volts.
diagnosis-die-upside-down = { $place } : son aimant est à l’envers, par rapport aux autres dés. Ouvrez le dé pour le retourner, ou refaites un dé.
diagnosis-die-weak = { $place } : son aimant est faible. Vérifiez que le dé touche le fond du puits, ou remplacez l’aimant.
diagnosis-die-loose = { $place } : son aimant est mal tenu ou de travers, ou le dé a trop de jeu. Secouez-le : s’il fait du bruit, tenez-le loin des enfants et recollez-le.
diagnosis-plug-in-dead = { $place } : le capteur ne répond pas. Enfoncez son câble aux deux bouts. Si le porte-dés est nouveau, calibrez-le.
diagnosis-plug-in-stuck = { $place } : capteur bloqué, dont la mesure ne change jamais. Débranchez le kit et rebranchez-le, ou remplacez le capteur.
diagnosis-plug-in-saturated = { $place } : capteur saturé. Éloignez tout autre aimant.
diagnosis-plug-in-noisy = { $place } : capteur instable. Vérifiez qu’il ne bouge pas, et éloignez le porte-dés des chargeurs et des haut-parleurs.
diagnosis-socket = Son câble va dans la prise { $socket } du multiplexeur.
diagnosis-input = Voyez { $socket ->
        [0] { "" }
       *[other] la prise { $socket } de la carte centrale. Sur un anneau soudé, c’est
    } le multiplexeur { $letter }, entrée { $input }.
diagnosis-multiplexer = Cela en fait beaucoup : vérifiez d’abord le multiplexeur. Sa nappe, ou ses fils d’alimentation, de masse, de validation et de signal.
diagnosis-crowded = Plusieurs capteurs répondent à la fois. Éloignez les autres tortues et les dés. Si c’est déjà fait, cherchez deux fils de sortie qui se touchent.
diagnosis-same-sensor = La case { $square } répond comme la case { $other }. Si une case a été sautée en route, revenez-y. Sinon, vérifiez les quatre fils de sélection, S0 à S3.
diagnosis-no-turtle = Je ne sens pas d’aimant en case { $square }. Si la tortue y est, elle a perdu le sien.
