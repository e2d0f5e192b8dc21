table-resumed = On reprend la partie.
table-nameless = Joueur { $number }
table-redone = Je rétablis.
table-saved = La partie est enregistrée.
table-not-saved = La partie n’a pas pu être enregistrée en entier.
table-unsaved = La partie continue, sans être enregistrée.
table-saving-again = La partie est de nouveau enregistrée, sans rien de perdu.
table-torn = La dernière action était incomplète : je l’ai écartée.
table-damaged = { $file } est abîmé à la ligne { $line }. Reprendre juste avant, dans un nouveau fichier ?
table-refused-nothing-to-undo = Il n’y a rien à annuler.
table-refused-nothing-to-redo = Il n’y a rien à rétablir.
table-nothing-to-confirm = Il n’y a rien à valider.
table-pause = { $keys ->
        [no] Puis appuie sur Entrée.
       *[yes] Puis Entrée.
    }
    .touch = Puis touche Continuer.
table-paused = { $keys ->
        [no] Une ligne vide
       *[yes] Entrée
    } quand la pièce est posée.
    .touch = Touche Continuer quand la pièce est posée.
table-go-on = Continuer
table-button-sticker = Gommette
table-button-mend = Stop oublié
table-undone-too = Et ce qu’{ $count ->
        [one] a
       *[other] ont
    } joué { $names }.
table-nothing-to-mend = Il n’y a pas de stop oublié à corriger.
table-yes-to-what = Oui ou non ne suffit pas ici : dis-moi ce que tu fais.
table-not-their-turn = Ce n’est pas { $name } que j’attends.
table-menu-rebuild = Remettre le plateau en place
table-no-board = Cette partie se joue sans plateau.
table-rebuilt = Le plateau est en place.
table-no-game = Aucune partie n’est en cours.
table-no-move-yet = Personne n’a encore joué.
table-unknown-line = Je ne comprends pas « { $text } ». Écris : aide.
    .touch = Je ne comprends pas « { $text } ».
table-no-corrections = Ce jeu n’a pas de corrections. Annuler reprend un coup.
table-which-square = Donne une case de { $least } à { $most }.
table-which-player = Donne un prénom : { $names }.
table-really-quit = Quitter ? La partie s’enregistre au fur et à mesure.
table-refused-over = La partie est finie.
table-refused-players = Ce jeu se joue de { $least } à { $most }, pas à { $number }.
table-refused-same-name = Le prénom { $name } est donné deux fois. Ajoute une lettre pour les distinguer.
table-refused-style = Aucun joueur automatique ne s’appelle { $style }.
table-refused-seat = Personne ne joue à la place { $number }.
table-refused-field = L’option { $field } ne convient pas à cette partie.
table-refused-action = Cette action n’existe pas dans ce jeu.
table-computer-gentle = Doudou
table-computer-bold = Cascadeur
table-computer-steady = Tranquille
table-computer-expert = Expert
table-style-gentle = Doudou : timide, et le plus facile à battre
table-style-bold = Cascadeur : adore le risque
table-style-steady = Tranquille : se trompe rarement
table-style-expert = Expert : difficile à battre
table-which-style = Quel joueur automatique ?
table-whose-seat = La place de qui ?
table-handed-over = L’ordinateur joue maintenant pour { $name }.
table-handed-back = { $name } reprend sa place.
table-took-seat = { $name } prend la place { DE($old) }.
table-players = Changer les joueurs
table-players-join = Quelqu’un arrive
table-players-leave = Quelqu’un s’en va
table-players-order = Corriger l’ordre de jeu
table-players-rename = Corriger un prénom
table-players-computer = Confier une place à l’ordinateur, ou lui en prendre une
table-who-joins = Qui arrive ? Écris son prénom, ou { $keys ->
        [no] « ok »
       *[yes] fais Entrée
    } pour { $name }.
table-who-leaves = Qui s’en va ?
table-who-first = Qui joue en premier ?
table-who-follows = Qui joue après { $name } ?
table-whose-name = Le prénom de qui ?
table-new-name = Écris le bon prénom, à la place { DE($name) }.
table-who-takes-seat = Qui prend cette place ? Écris son prénom, ou { $keys ->
        [no] « ok »
       *[yes] fais Entrée
    } pour garder { $name }.
table-join-whom = Donne aussi son prénom, par exemple : arrivée Zoé.
table-not-a-name = « { $text } » ne peut pas être un prénom.
table-joined = { $name } entre dans la partie, et joue après { $after }.
table-undone-join = J’annule : { $name } n’est plus dans la partie.
table-undone-leave = J’annule : { $name } revient dans la partie.
table-undone-rename = J’annule : le prénom redevient { $name }.
table-undone-reorder = J’annule, et l’ordre redevient : { $names }.
table-undone-handover = J’annule : { $computer ->
        [yes] l’ordinateur rejoue pour { $name }
       *[no] { $name } retrouve sa place
    }.
table-really-leave = { $name } quitte la partie ?
table-reordered = Voici le nouvel ordre : { $names }.
table-renamed = { $old } s’appelle maintenant { $name }.
table-refused-full = Il ne reste pas de pièce pour quelqu’un de plus.
table-if-not-moved = Si ce n’est pas encore fait :
table-offer-undo = Pour reprendre le dernier coup, { $keys ->
        [no] écris : annuler
       *[yes] appuie sur Retour arrière
    }.
    .touch = Pour reprendre le dernier coup, touche Annuler.
table-how-mend = Si un dé est compté à quelqu’un qui avait fini, { $keys ->
        [no] écris : stop oublié
       *[yes] appuie sur { $key }
    }.
    .touch = Si un dé est compté à quelqu’un qui avait fini, touche Stop oublié.
table-how-sticker = Pour lire une gommette forme par forme, { $keys ->
        [no] écris : gommette
       *[yes] appuie sur { $key }
    }.
    .touch = { "" }
table-menu = Menu de la partie
table-menu-closed = Menu fermé.
table-menu-play = Jouer
table-menu-again = Rejouer
table-menu-ask = Poser une question
table-menu-explore = Explorer et vérifier le plateau
table-menu-undo = Annuler
table-menu-redo = Rétablir
table-menu-correct = Corriger la partie
table-menu-leave = Enregistrer et partir
table-menu-forward = Case suivante
table-menu-backward = Case précédente
table-menu-square = Une case, par son numéro
table-menu-player = Tout sur quelqu’un
table-menu-where = Trouver la pièce de quelqu’un
table-menu-spell = Épeler un prénom
table-menu-trust = Cesser de vérifier le plateau
table-ask-square = Quelle case ? De { $least } à { $most }, puis Entrée.
table-ask-player = Qui ?
table-quiz-right = Oui !
table-quiz-wrong = Non, pas { $number }.
table-quiz-told = Voici la réponse.
table-quiz-first = Donne d’abord ta réponse, ou { $keys ->
        [no] écris « valider »
       *[yes] fais Entrée
    } pour l’entendre.
