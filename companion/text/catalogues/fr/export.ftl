export-flag-out = le fichier à créer. Il n’est jamais écrasé.
export-flag-group = n’exporter que ce groupe.
export-everything = Tout exporter : groupes, parties et progrès
export-group = Exporter le groupe, avec ses parties et ses progrès
export-nothing = Il n’y a ni groupe ni partie à exporter.
export-left-out = { $count ->
        [one] Ce fichier n’est pas
       *[other] Ces fichiers ne sont pas
    } dans l’archive.
export-done = J’ai exporté { $groups ->
        [one] { $groups } groupe
       *[other] { $groups } groupes
    } et { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }.
export-saved = Le fichier s’appelle { $file }, dans le dossier { $folder }.
    .page = Le fichier est prêt.
