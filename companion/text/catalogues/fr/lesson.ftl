lesson-names = Ana Ben Chloé
lesson-how = { $keys ->
        [yes] L’étoile répète. Retour arrière annule. La barre oblique ouvre le menu.
       *[no] À tout moment, tu peux écrire : répéter, annuler ou menu.
    }
lesson-not-yet = C’est permis, mais cette étape de la leçon demande autre chose.
lesson-always-teaching = Pendant une leçon, j’explique toujours tout.
lesson-menu = Menu de la leçon
lesson-menu-on = Continuer
lesson-menu-positions = Où est tout le monde ?
lesson-menu-scores = Les scores
lesson-menu-again = Recommencer
lesson-menu-leave = Quitter la leçon

## Mahé

lesson-mahe-welcome = Des tortues font le tour d’une île pour pondre. Qui a le plus d’œufs gagne. Tu joues pour { $first } et pour { $second }. Pose deux tortues sur le radeau, à côté de la case 1, et une carte au milieu.
lesson-mahe-first-die = Pour l’instant, je choisis les dés. Tourne un dé sur le { $face } pour { $who }, et tape { $face }.
lesson-mahe-die = { $who } fait { $face }. Tape { $face }.
lesson-mahe-next-die = { $who } relance et fait { $face }. Tape { $face }.
lesson-mahe-stop = { $who } s’arrête. Tape 0.
lesson-mahe-card = Prends la carte pour { $who } et touche sa gommette. Un point vaut 1, un rond vaut 5. { $keys ->
        [yes] Tape le nombre, puis Entrée.
       *[no] Écris le nombre.
    }
lesson-mahe-one-die = Avec un seul dé, on avance d’autant de cases. Après chaque dé, tu choisis : t’arrêter, ou relancer.
lesson-mahe-two-dice = Pose la tortue sur sa case. Passons à deux dés : leur total compte double.
lesson-mahe-risk = Déplace la tortue. Relancer mène loin, mais le total ne doit jamais dépasser 7.
lesson-mahe-tempted = Après un 5, il faudrait faire 1 ou 2. Voyons ce qui arrive.
lesson-mahe-careful = Remets la tortue sur le radeau. Il aurait mieux valu s’arrêter.
lesson-mahe-three-dice = Déplace la tortue. Passons à trois dés : leur total compte triple.
lesson-mahe-beach = C’est une pile : pose la tortue { DE($first) } sur celle { DE($second) }. La plage est la case 21 : encore 9 cases.
lesson-mahe-far-enough = C’est assez pour dépasser la plage. Après 21 vient 1.
lesson-mahe-free = À toi, maintenant. Lance de vrais dés pour les deux tortues, jusqu’à la plage. Tape chaque dé, ou 0 pour t’arrêter.
lesson-mahe-done = Bravo, tu as joué toute une partie de Mahé ! Une grande partie se joue de la même façon, avec 20 cartes.

## Le Lièvre et la Tortue

lesson-hare-welcome = Ici, pas de dés : on paie ses coups en carottes, et je tiens la banque. La course est presque finie : l’arrivée est à la case 64. Tu joues pour tout le monde. Si tu as un plateau, mets { $first } sur le 53, { $second } sur le 49, et { $third } sur le 46.
lesson-hare-first-go = { $who } a 45 carottes et avance de { $distance }. { $keys ->
        [yes] Tape { $distance } pour entendre le prix, puis Entrée.
       *[no] Écris : avancer { $distance }.
    }
lesson-hare-go = { $who } avance de { $distance }. { $keys ->
        [yes] Tape { $distance }, puis Entrée.
       *[no] Écris : avancer { $distance }.
    }
lesson-hare-take = { $who } prend 10 carottes. { $keys ->
        [yes] Tape 0 jusqu’à entendre « prendre », puis Entrée.
       *[no] Écris : prendre.
    }
lesson-hare-give = { $who } rend 10 carottes. { $keys ->
        [yes] Tape 0 jusqu’à entendre « rendre », puis Entrée.
       *[no] Écris : rendre.
    }
lesson-hare-back = { $who } recule. { $keys ->
        [yes] Tape 0, puis Entrée.
       *[no] Écris : reculer.
    }
lesson-hare-price = Quand on avance, chaque case coûte une carotte de plus que la précédente.
lesson-hare-rank = Les cases à chiffre rapportent des carottes. { $second } est deuxième, et vise donc un chiffre 2.
lesson-hare-hare = Sur un lièvre, on tire une carte, bonne ou mauvaise.
lesson-hare-carrot = { $first } est sur une carotte, et peut y rester.
lesson-hare-lettuce = On ne peut pas arriver avec une salade, et { $second } en a encore une. La case 57 est une salade.
lesson-hare-tortoise = En avançant, on ne s’arrête jamais sur une tortue. Mais on peut reculer sur la plus proche, et cela rapporte.
lesson-hare-nearer = { $first } n’a plus de salade, et vise la carotte de la case 59.
lesson-hare-eaten = Un seul repas : au prochain tour, { $second } devra repartir.
lesson-hare-too-many = Pour gagner, il faut arriver avec 10 carottes au maximum. Pour la deuxième place, 20. { $first } en a trop, et peut en rendre sur une carotte.
lesson-hare-finish = { $second } n’a plus de salade. L’arrivée est à 7 cases et coûte 28 carottes : il n’en restera que 7.
lesson-hare-free = À toi, maintenant : joue pour la deuxième place. { $keys ->
        [yes] Les flèches, ou 0, font défiler les coups possibles.
       *[no] Pour connaître les coups possibles, écris : coups.
    }
lesson-hare-done = Bravo, tu sais faire la course ! Une vraie partie commence à la case départ. À trois ou quatre, on reçoit 68 carottes et 3 salades.
