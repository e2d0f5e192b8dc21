review-hare-choice = { $origin ->
        [0] Au départ
       *[other] Case { $origin }
    }, avec { $carrots }, ton choix : { $move }.
review-hare-go = { $back ->
        [yes] reculer
       *[no] avancer
    } jusqu’à la { $place }
review-hare-stay = rester, et { $takes ->
        [yes] prendre
       *[no] rendre
    } 10 carottes
review-hare-odds = { $safe } cartes lièvre sur { $cards } étaient sans danger, et { $lucky ->
        [yes] tu as tiré l’une d’elles.
       *[no] tu n’as pas eu de chance.
    }
review-hare-good = Tu avais { $count } coups possibles, et c’était un bon choix.
review-hare-poor = L’expert aurait préféré { $move }, pour gagner environ { $turns ->
        [one] un tour
       *[other] { $turns } tours
    }.
