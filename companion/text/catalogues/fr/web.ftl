web-welcome = Compagnon Mahé, l’arbitre qui parle.
web-start = Commencer
web-voice = Qui doit parler ?
web-voice-system = La voix de cet appareil
web-voice-reader = Mon lecteur d’écran
web-link-garbled = Les accents du lien sont illisibles.
web-tap-again = Touche encore pour jouer ce coup.
    .brief = Encore, pour jouer.
web-storage-full = La mémoire de cet appareil est pleine. Le jeu continue, mais plus rien n’est enregistré. Avant de fermer la page, fais de la place, ou choisis Garder une copie, dans le menu principal.
web-storage-refused = Ce navigateur refuse de garder des données. Le jeu continue, mais rien n’est enregistré. Avant de fermer la page, choisis Garder une copie, dans le menu principal.
web-storage-back = Tout est de nouveau enregistré, sans rien de perdu.
web-not-kept = Le navigateur n’a pas gardé ce changement. Si tu fermes la page maintenant, tout redeviendra comme avant.
web-erasable = Ce navigateur peut effacer tes parties. Pour les garder, ajoute cette page à l’écran d’accueil, ou choisis Garder une copie.
web-save-a-copy = Garder une copie
web-dims = Je ne peux pas garder cet écran allumé, et je me tais quand il se verrouille. Désactive le verrouillage automatique dans les réglages de l’appareil.
web-voice-silent = Ma voix s’est arrêtée. Un lecteur d’écran peut parler pour moi, et je réessaie à chaque toucher.
web-large = { $large ->
        [yes] Vue agrandie.
       *[no] Vue habituelle.
    }
web-note-unsaved = RIEN N’EST ENREGISTRÉ
web-note-offline = Fonctionne hors ligne.
web-label-title = Compagnon Mahé
web-label-line = Écrire ou dicter
web-label-send = Entrée
web-label-board = Plateau
web-label-file = Choisir un fichier
web-label-reply = Dernière réponse
web-label-scores = Joueurs
web-label-large = Vue agrandie
web-label-share = Enregistrer ou envoyer le fichier
web-label-download = Le télécharger
web-label-fewer = Un de moins
web-label-more = Un de plus
web-button-stop = Stop
web-button-roll = Lancer
web-button-ok = Entrée
web-button-undo = Annuler
web-button-repeat = Répéter
web-button-menu = Menu
web-button-back = Retour
web-button-erase = Effacer
web-button-hint = Conseil
web-button-scores = Scores
web-button-positions = Positions

## Écrit dans la page, pour les moments où Python ne tourne pas

web-early-loading = Chargement du compagnon
web-early-failed = Le compagnon n’a pas pu démarrer. La première visite demande le réseau, et un navigateur récent.
web-early-old = Ce navigateur est trop ancien pour le compagnon. Il faut Safari 16.4, Chrome 112 ou Firefox 121, ou une version plus récente.
web-early-stopped = Il y a eu un problème, et j’ai dû m’arrêter. Tous les coups annoncés sont enregistrés.
web-early-retry = Réessayer
web-early-elsewhere = Le compagnon est ouvert dans un autre onglet ou une autre fenêtre. Un seul peut jouer à la fois.
web-early-here = Jouer plutôt ici

## mahe web

web-flag-out = écrire la page dans ce dossier, comme site statique, puis s’arrêter.
web-flag-port = le port où la servir. Le navigateur garde à part les parties de chaque port.
web-building = Je construis la page. La première fois, il faut le réseau et environ une minute.
web-needs-tool = Pour construire la page, il faut { $tool ->
        [uv] uv
       *[npm] Node.js, avec npm
    }. Installe-le, puis recommence.
    .spoken = Pour construire la page, il faut { $tool ->
        [uv] l’outil U V
       *[npm] l’outil N P M, qui vient avec Nôde J S
    }. Installe-le, puis recommence.
web-tool-failed = { $tool } a échoué en construisant la page. Il lui faut le réseau, et une version récente. Son message : { $text }
    .spoken = { $tool } a échoué en construisant la page. Il lui faut le réseau, et une version récente.
web-not-ours = { $file } contient déjà autre chose, que je n’écrase jamais. Choisis un nouveau dossier.
web-written = La page est dans { $path }
    .spoken = La page est prête.
web-port-taken = Le port { $port } est pris, j’en utilise donc un autre. Les parties de l’adresse habituelle n’y seront pas.
web-serving = La page est ouverte, sur cet ordinateur seulement. Contrôle C l’arrête.
