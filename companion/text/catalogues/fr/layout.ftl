layout-title = Installer le jeu, au toucher
layout-how = { $count } étapes. { $keys ->
        [no] 1
       *[yes] Entrée
    } pour la suite, 2 pour l’étape d’avant, 0 pour sortir.
layout-next = Étape suivante
layout-previous = Étape précédente
layout-done = Tout est prêt.

## Mahé

layout-mahe-board = Pose le plateau à plat, à portée de tout le monde, le relief vers le haut. Suis du doigt l’anneau de cases.
layout-mahe-raft = Cherche la case qui porte un seul point : c’est la case 1. La forme juste à côté, hors de l’anneau, c’est le radeau.
layout-mahe-ring = Depuis la case 1, tourne dans le sens inverse des aiguilles d’une montre. La case 5 porte un rond pointé : un rond avec un point dedans. La case 10 porte un carré pointé. La case 15 porte les deux.
layout-mahe-beach = La case 20 porte un carré à deux points. La suivante, c’est la plage, la 21. Puis on retrouve la case 1.
layout-mahe-pile = { $cards ->
        [virtual] Laisse les cartes œufs dans la boîte : c’est moi qui les tire.
       *[keys] Mélange les 24 cartes œufs. { $aside ->
            [0] Empile-les toutes
           *[other] Sans les lire, prends { $deck ->
                [one] une carte
               *[other] { $deck } cartes
            }, et range le reste dans la boîte. Pose la pioche
        } au milieu de l’anneau, { $rules ->
            [publisher] le relief vers le haut.
           *[kit] le relief vers le bas.
        }
    }
layout-mahe-turtles = { $owners } Gardez devant vous les jetons assortis. Posez les tortues sur le radeau, côte à côte.
layout-mahe-owner = { $name } prend { $count ->
        [one] la tortue
       *[other] les tortues
    } { $numbers }.
layout-mahe-rolling = { $dice ->
        [virtual] Laisse les dés dans la boîte : c’est moi qui les lance.
        [board] Pose les trois dés près des puits, loin du plateau. Laisse les puits vides.
       *[keys] Mets les trois dés dans le couvercle de la boîte, loin des aimants du plateau.
    } Donne le pavé numérique à qui commence. Son 5 porte un repère.

## Le Lièvre et la Tortue

layout-hare-board = Pose le plateau à plat, à portée de tout le monde. Cherche le départ. Suis la piste du doigt : 63 cases, puis l’arrivée.
layout-hare-rules = Il existe deux plateaux. Compte 7 cases depuis le départ, juste après le troisième lièvre. Que porte la case 7 ?
layout-hare-rules-classic = Une salade
layout-hare-rules-modern = Un fanion, ou les nombres 1, 5 et 6
layout-hare-found = { $value ->
        [modern] C’est le plateau moderne. Sa première salade est sur la case 10.
       *[classic] C’est le plateau classique.
    }
layout-hare-pawns = { $players ->
        [2] Chaque personne prend deux pions.
       *[other] Chaque personne prend un pion.
    } Apprenez à les reconnaître au toucher. Posez tous les pions sur le départ.
layout-hare-bank = Laisse dans la boîte les carottes, les salades et les cartes lièvre : je tiens la banque. Donne le pavé numérique à qui commence. Son 5 porte un repère.
