newcomer-mahe-goal = Bonjour, { $name } ! Ta tortue et celle { DE($rivals) } font le tour d’une île, et pondent à chaque passage sur la plage : qui a le plus d’œufs gagne.
newcomer-mahe-die = Prends un dé, et compte du doigt les points du dessus. C’est sa face.
newcomer-mahe-turtle = Trouve la tortue à un point : c’est la tienne. Celle à deux points est à l’ordinateur, et tu la déplaceras pour lui.
newcomer-mahe-raft = Longe du doigt l’extérieur de l’anneau. Une forme en dépasse : le radeau. Poses-y les deux tortues, et mets trois cartes au milieu, le relief vers le bas. La case 1 touche le radeau, et on tourne à l’inverse des aiguilles d’une montre.
newcomer-mahe-roll = { $tray ->
        [yes] Lance un dé avec le gobelet, et pose-le dans le puits 1.
       *[no] Lance un dé pour de vrai, et { $touch ->
            [yes] touche
           *[no] tape
        } sa face.
    }
newcomer-mahe-choice = À toi de choisir. { $touch ->
        [yes] Touche Stop
       *[no] Tape 0
    } pour t’arrêter, et avance ta tortue. Ou lance un deuxième dé, et le total compte double. Mais au-dessus de 7, tu retournes au radeau.
newcomer-mahe-undo = { newcomer-undo }
    .touch = { newcomer-undo.touch }
newcomer-mahe-forgotten = Dis-moi toujours quand tu t’arrêtes. Si tu oublies, et que je compte ton dé suivant dans l’ancien coup, { $keys ->
        [yes] appuie sur F.
       *[no] écris : stop oublié.
    }
    .touch = Dis-moi toujours quand tu t’arrêtes. Si tu oublies, et que je compte ton dé suivant dans l’ancien coup, touche Stop oublié.
newcomer-mahe-ask = { $keys ->
        [yes] Étoile répète. Barre oblique ouvre un menu, où tu peux demander où sont les tortues.
       *[no] Tu peux écrire répéter, positions ou conseil.
    }
    .touch = Touche le plateau sur l’écran pour entendre qui est où.
