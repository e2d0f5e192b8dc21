doctor-flag-record = enregistrer aussi les mesures brutes dans ce nouveau fichier.
doctor-flag-seconds = la durée de l’enregistrement ; 30 secondes par défaut.
doctor-flag-watch = montrer les capteurs en direct, et les lire un par un.
doctor-next-watch = Observer les capteurs
doctor-voice-test = Essai de la voix et du son.
doctor-voice-off = Ma voix est coupée : je ne vérifie ni la voix ni le son.
doctor-voice-good = La voix et le son fonctionnent. Si vous n’avez rien entendu, vérifiez le volume et l’enceinte.
doctor-no-device = Il n’y a pas de sortie son. Branchez une enceinte ou un casque, et choisissez cette sortie dans les réglages de l’ordinateur.
doctor-no-engine = La voix ne démarre pas. Réinstallez le compagnon, ou sous Linux le paquet espeak-ng.
    .spoken = La voix ne démarre pas. Réinstallez le compagnon.
doctor-no-runtime = Ma propre voix a besoin de MSVCP140.dll, qui manque à cet ordinateur. Installez le redistribuable Visual C++ de Microsoft, ou passez par le programme d’installation du compagnon, qui le contient.
    .spoken = Ma propre voix a besoin d’un fichier qui manque à cet ordinateur. Passez par le programme d’installation du compagnon, qui le contient.
doctor-no-voice = Il n’y a pas de voix pour cette langue. Ajoutez-en une dans les réglages de l’ordinateur.
doctor-port-none = Vous avez demandé de n’ouvrir aucun port : je ne vérifie pas le kit.
doctor-no-kit = Aucun kit de capteurs n’est branché. Le jeu s’en passe très bien.
doctor-other-ports = Je n’ai pas ouvert { $ports } : c’est peut-être une copie de la Uno, ou une plage braille.
doctor-brltty = Si une copie de la Uno est branchée, le service braille brltty l’a peut-être prise pour une plage. Gardez brltty, et prenez une Uno d’origine.
    .spoken = Si une copie de la Uno est branchée, le service braille l’a peut-être prise pour une plage. Gardez ce service, et prenez une Uno d’origine.
doctor-port-good = Le kit répond sur { $port }, et j’ai le droit de m’en servir.
    .spoken = Le kit répond, et j’ai le droit d’utiliser son port.
doctor-simulated = C’est un kit simulé.
doctor-firmware-good = Son micrologiciel, { $version }, est à jour.
doctor-firmware = Son micrologiciel est le { $version }, et le mien le { $wanted }. Installez le mien : par le menu du kit, ou avec mahe flash.
    .spoken = Son micrologiciel est le { $version }, et le mien le { $wanted }. Installez le mien, par le menu du kit.
doctor-firmware-analogue = Son micrologiciel, { $version }, convient à un kit soudé. Seuls un porte-dés à câbles et un bouton ont besoin du mien.
doctor-firmware-blind = Si ce kit a un porte-dés à câbles, son micrologiciel ne le voit pas. Installez le mien : par le menu du kit, ou avec mahe flash.
    .spoken = Si ce kit a un porte-dés à câbles, son micrologiciel ne le voit pas. Installez le mien, par le menu du kit.
doctor-supply = Son alimentation est d’environ { $number } volts, à 10 pour cent près.
doctor-supply-doubtful = Son alimentation est peut-être faible : environ { $number } volts, à 10 pour cent près. Les capteurs de l’anneau en demandent 4,5. Si le kit se trompe, branchez-le directement sur l’ordinateur, avec un câble court.
doctor-supply-low = Son alimentation est trop faible : environ { $number } volts. Les capteurs de l’anneau en demandent 4,5. Branchez le kit directement sur l’ordinateur, avec un câble court, et vérifiez de nouveau.
doctor-uncalibrated = Ce kit n’est pas calibré. Passez par le menu du kit, ou tapez mahe calibrate.
    .spoken = Ce kit n’est pas calibré. Calibrez-le, par le menu du kit.
doctor-calibration = Le calibrage compte { $squares } { $squares ->
        [one] case
       *[other] cases
    } et { $wells } puits.
doctor-gaps = On joue sans capteur ici : { $places }. Après réparation, ne calibrez que ces endroits.
doctor-draft = Un calibrage est en cours. Relancez-le pour continuer.
doctor-sensors-good = Aucun capteur n’est muet, bloqué, saturé ou instable.
doctor-unmeasured = Je n’ai pas pu vérifier les capteurs. Réessayez, sans toucher au kit.
doctor-occupied = Je sens une tortue ici : { $places }. S’il n’y en a pas, refaites le calibrage.
doctor-reversed = { $places } : le champ est inversé. La tortue qui s’y trouve a son aimant à l’envers. S’il n’y en a pas, le plateau a bougé : replacez-le, ou refaites le calibrage.
doctor-moved = Le plateau ne repose pas tout à fait comme au calibrage. J’en tiens compte.
doctor-displaced = Le plateau est trop loin de sa position de calibrage : je ne peux pas suivre les tortues. Videz-le, posez-le à plat dans le rebord, dans le même sens, et vérifiez de nouveau. Si cela ne suffit pas, refaites le calibrage du plateau.
doctor-cup-down = Le gobelet est sur son support.
doctor-cup-lifted = Je ne sens pas le gobelet sur son support. S’il y est, vérifiez son aimant, puis refaites le calibrage du gobelet.
doctor-cup-reversed = Le champ du gobelet est inversé. Si son aimant a été retourné ou remplacé, refaites le calibrage du gobelet.
doctor-cup-uncalibrated = Il y a un capteur sur l’entrée du gobelet. Pour vous en servir, lancez le calibrage et choisissez le gobelet.
doctor-verdict = { $problems ->
        [0] Tout va bien.
        [one] Il y a un problème.
       *[other] Il y a { $problems } problèmes.
    }
doctor-next = Que fait-on ? 0 pour quitter.
doctor-next-findings = Réécouter le bilan
doctor-next-again = Vérifier de nouveau
doctor-next-port = Vérifier un port de mon choix

## Le bouton

doctor-button-old-firmware = Ce micrologiciel est trop ancien pour avoir un bouton. En attendant, la touche 0 sert de bouton. Pour en utiliser un vrai, installez mon micrologiciel, par le menu du kit.
doctor-button-up = Aucun bouton ne reste enfoncé.
doctor-button-stuck = Le bouton reste enfoncé. Si personne n’appuie dessus, décoincez-le. S’il bouge librement, vérifiez que ses deux fils ne se touchent pas. Si l’interrupteur a trois bornes, laissez libre la borne NC.
    .spoken = Le bouton reste enfoncé. Si personne n’appuie dessus, décoincez-le. S’il bouge librement, vérifiez que ses deux fils ne se touchent pas. Si l’interrupteur a trois bornes, laissez libre la borne NC.
doctor-button-press = Appuyez sur le bouton du kit, pour l’essayer.
doctor-button-skip = Sauter cet essai, ou le kit n’a pas de bouton
doctor-button-nothing = J’ai appuyé, et rien ne se passe
doctor-button-works = Le bouton fonctionne.
doctor-button-skipped = Le bouton n’a pas été essayé. Si le kit n’en a pas, la touche 0 sert de bouton.
doctor-button-silent = Je ne sens pas le bouton. Vérifiez les deux bouts de ses deux fils, d’après le guide. En attendant, la touche 0 sert de bouton.
doctor-button-input-taken = { $places } : un capteur a été calibré sur l’entrée que ce micrologiciel réserve au bouton. Branchez son fil sur l’entrée prévue par le guide, puis refaites le calibrage de cet endroit.

## L’enregistrement

doctor-recording = J’enregistre pendant { $seconds } { $seconds ->
        [one] seconde
       *[other] secondes
    }. Laissez le kit immobile un instant, puis déplacez des tortues et posez des dés, comme en jeu.
doctor-record-stop = Arrêter maintenant
doctor-record-left = Encore { $seconds } { $seconds ->
        [one] seconde
       *[other] secondes
    }.
doctor-recorded = Mesures enregistrées : { $frames }. Le fichier est { $file }
doctor-not-recorded = L’enregistrement a échoué.
