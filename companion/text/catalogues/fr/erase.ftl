erase-no = Non, ne rien effacer
erase-yes = Oui, effacer pour de bon
erase-nothing = Rien n’est effacé.
erase-pupil = Effacer cet enfant
erase-really-pupil = Effacer { $name } pour de bon, avec tous ses progrès ? Ses camarades gardent leurs parties, où sa place n’aura pas de nom. Aucune archive ne pourra l’annuler.
erase-pupil-done = J’ai effacé { $name }.
erase-group = Effacer le groupe
erase-really-group = Effacer { $name }, avec ses prénoms{ $games ->
        [0] { "" }
        [one] , sa partie
       *[other] , ses { $games } parties
    } et tous ses progrès ?
erase-here-only = Oui, sur cet appareil seulement. On pourra l’importer de nouveau
erase-everywhere = Oui, pour de bon. Aucune archive ne le fera revenir
erase-group-done = Le groupe { $name } est effacé.
erase-a-game = Effacer une partie
erase-older-games = Parties plus anciennes
erase-really-game = { $game }. Effacer cette partie pour de bon ?
erase-game-done = La partie est effacée.
erase-own-copies = Les bilans et les archives que tu as enregistrés restent là où tu les as mis.
erase-also-at-home = Le groupe { $group } a aussi quelqu’un qui s’appelle { $name }. Si c’est le même enfant, il faut aussi l’y effacer.
erase-unplugged = { $count ->
        [one] Une partie est enregistrée
       *[other] { $count } parties sont enregistrées
    } sur un disque qui n’est pas là. Branche-le et ouvre Groupes : j’effacerai là aussi.
erase-table-files = J’avais aussi enregistré { $count ->
        [one] 1 fichier de table
       *[other] { $count } fichiers de table
    } avec ces prénoms, dans le dossier { $folder }. Effacer cela aussi ?
erase-other-games = { $names ->
        [one] Ce prénom figure
       *[other] Certains de ces prénoms figurent
    } aussi dans { $count ->
        [one] une partie
       *[other] { $count } parties
    } hors de tout groupe, peut-être pour quelqu’un d’autre. Y effacer aussi le prénom ?
erase-keep-them = Non, laisser cela
erase-also-done = C’est effacé aussi.
erase-left-in-files = Le prénom reste dans les fichiers des tables, que tu peux supprimer : { $files }.
erase-left-in-games = Ce prénom figure aussi dans { $count ->
        [one] une partie
       *[other] { $count } parties
    } hors de tout groupe, peut-être pour quelqu’un d’autre. Pour en effacer une, choisis Pour encadrer, puis Fichiers, puis Effacer une partie.
