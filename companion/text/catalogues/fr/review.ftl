review-title = Revoir la partie
review-choices = Écouter les trois choix les plus parlants de quelqu’un
review-moves = Repasser la partie, coup par coup
review-whose = Les choix de qui ?
review-not-yet = On pourra revoir la partie quand elle sera finie.
review-computer = { $name } est un joueur automatique. Je ne regarde que les choix des personnes.
review-opening = { $count ->
        [0] Bien joué, { $name }. Tu n’as pas eu de choix difficile.
       *[other] { $good ->
            [0] Bravo d’avoir joué jusqu’au bout, { $name }.
            [one] Bravo, { $name } : tu as fait un choix que l’expert aurait fait.
           *[other] Bravo, { $name } : { $good } de tes choix sont aussi ceux de l’expert.
        }
    }
review-expert = Voici ce que l’expert t’aurait dit.
review-move = Coup { $number }.
