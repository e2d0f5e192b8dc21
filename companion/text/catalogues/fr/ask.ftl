ask-yes = Oui
ask-no = Non
ask-setting = { $name } : { $value }
ask-then-enter = Un numéro, puis Entrée.
    .touch = { "" }
ask-ticked = { $name }, { $mark }
ask-that-is-all = C’est tout
ask-who-else = Qui d’autre ? { $keys ->
        [no] « valider » pour finir.
       *[yes] Entrée seule pour finir.
    }
    .touch = { "" }
ask-enter-confirms = { $entry } ? C’est définitif. Appuie sur Entrée pour confirmer.
    .touch = { $entry } ? C’est définitif. Touche Entrée pour confirmer.
ask-erased = Effacé.
ask-nothing-to-erase = Il n’y a rien à effacer.
ask-erased-letter = { $letter } effacé.
ask-history-start = Rien n’a été dit avant.
ask-history-end = Rien n’a été dit après.
ask-line-too-long = C’est trop long : { $limit } caractères au maximum.
ask-line-garbled = Cette ligne n’est pas en UTF-8 : je ne peux pas lire ses accents.
ask-number-between = Il faut un nombre de { $least } à { $most }.
ask-no-such-entry = « { $text } » n’est pas dans la liste, { $count ->
        [one] qui n’a que le 1
       *[other] qui va de 1 à { $count }
    }.
ask-no-entries = Il n’y a rien à taper ici. 0 pour revenir.
    .touch = Il n’y a rien à choisir ici.
ask-busy = Un instant, je travaille.
ask-file = Choisir un fichier avec le bouton, ou revenir.
ask-keys-menu = Taper le numéro du choix, ou les flèches puis Entrée. 0 pour revenir. L’étoile redit la liste.
    .touch = Toucher un choix. Retour et Répéter sont en bas.
ask-keys-wait = La suite vient toute seule. 0 pour revenir.
    .touch = La suite vient toute seule. Retour l’arrête.
ask-keys-text = Écrire la réponse, puis Entrée. Retour arrière efface. Échap pour revenir.
    .touch = Écrire ou dicter la réponse dans la case, puis Entrée.
ask-keys-number = Taper le nombre, puis Entrée si je ne réponds pas. Barre oblique ou Échap pour revenir.
    .touch = Taper le nombre, puis Entrée si je ne réponds pas.
ask-keys-game = À tout moment : l’étoile répète, Retour arrière annule, la barre oblique ouvre le menu. { $turn }, à qui le tour. { $scores }, les scores. { $positions }, les positions. { $where }, où est ta pièce. { $last }, le dernier coup. { $hint }, un conseil.
    .touch = Annuler, Répéter et Menu sont sur la rangée du bas. Le menu contient les questions.
ask-keys-always = L’étoile répète, et la barre oblique ouvre le menu.
    .touch = Annuler, Répéter et Menu sont sur la rangée du bas.
ask-lines-menu = Écrire le numéro du choix. 0 pour revenir. Une ligne vide redit la liste.
ask-lines-wait = La suite vient toute seule. 0 pour revenir.
ask-lines-text = Écrire la réponse, ou : retour, ou : quitter.
ask-lines-number = Écrire un nombre, ou : retour, ou : quitter.
ask-lines-game = À tout moment : annuler, rétablir, tour, scores, positions, où, dernier, chances, conseil, règles, répéter, menu, quitter.
