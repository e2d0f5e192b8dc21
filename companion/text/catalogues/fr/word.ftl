word-language = Français
# La locale de Babel, pour les listes et les mois.
word-locale = fr
word-numbers = zéro, un, deux, trois, quatre, cinq, six, sept, huit, neuf, dix, onze, douze,
    treize, quatorze, quinze, seize, dix-sept, dix-huit, dix-neuf, vingt
word-then = { $first }, puis { $last }
word-day = { $day ->
        [1] premier
       *[other] { $day }
    } { $month }

## Commandes écrites. Celles de chaque langue valent dans toutes, sans égard aux accents.

word-command-stop = stop, arrêt, arrêter, arrête
word-command-roll = lancer, lance
word-command-ok = ok, valider, d’accord
word-command-undo = annuler, annule
word-command-redo = rétablir, refaire
word-command-turn = tour
word-command-scores = scores, œufs
word-command-positions = positions
word-command-where = où
word-command-rebuild = reconstruire
word-command-last = dernier
word-command-odds = chances, risques, coups
word-command-stack = pile, devant
word-command-distance = distance, plage, arrivée
word-command-cards = cartes
word-command-hint = conseil
word-command-square = case
word-command-player = joueur, joueuse
word-command-spell = épeler
word-command-check = vérifier
word-command-trust = confiance
word-command-verbosity = détail
word-command-previous = précédent
word-command-next = suivant
word-command-repeat = répéter, répète
word-command-hush = chut, silence
word-command-menu = menu
word-command-back = reculer, recule, retour
word-command-help = aide
word-command-quit = quitter
word-command-rules = règles, question
# A word with … means this only before more text.
word-command-ask = question …, règles …
word-command-sticker = gommette
word-command-join = arrivée …
word-command-review = revoir
word-command-records = records
