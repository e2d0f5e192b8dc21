home-name = Compagnon Mahé
home-first-words = Bienvenue. Choisis ta langue.
home-welcome = Compagnon Mahé. Choisis par numéro. L’étoile répète.
    .touch = Compagnon Mahé.
home-welcome-back = { home-name }.
home-go-on = Continuer { $game } : { $names }
home-again = Rejouer { $game } : { $names }
home-another = Autre partie, nouvelle ou à reprendre
home-title = Menu principal
home-new-game = Nouvelle partie
home-resume = Reprendre une partie
home-files = Fichiers : ouvrir, exporter, effacer une partie
home-file-save = Enregistrer une partie dans un fichier
home-help = Aide
home-settings = Réglages
home-quit = Quitter
home-which-game = Quel jeu ?
home-which-saved-game = Quelle partie ? La dernière vient en premier.
home-saved-game = { $game } : { $names }, le { $day } à { $hour } h { $minute }, { $moves ->
        [damaged] abîmée
        [0] pas commencée
        [one] 1 coup
       *[other] { $moves } coups
    }
home-nothing-to-resume = Il n’y a pas de partie en cours.
home-older-games = Chercher des parties plus anciennes
home-more-unreadable = Et { $count ->
        [one] 1 autre fichier est illisible.
       *[other] { $count } autres fichiers sont illisibles.
    }
home-an-older-game = Je passe à une partie plus ancienne.
home-goodbye = Au revoir.
home-focus-lost = Le clavier est passé à une autre fenêtre.
home-focus-back = Le clavier est revenu.
home-footer = * répéter · F1 aide · Échap revenir
home-educators = Pour encadrer : bilans, planches à imprimer, fichiers
    .page = Pour encadrer : bilans, planches à imprimer
home-launcher = Mettre une icône sur le bureau
home-launcher-offer = Mettre une icône sur le bureau, pour me lancer sans commande ?
home-launcher-made = Elle est sur le bureau, sous le nom { $name }.
home-tour-offer = C’est ta première fois ? Choisis un jeu, et je l’explique en jouant.
home-tour-no = Non merci
home-lesson-offer = On joue la petite partie ensemble ?
home-tour-later = Première fois ? Choisis Apprendre : on touche le jeu, puis on y joue pas à pas.
