records-mahe-move = Ton plus long coup fait { $value ->
        [one] une case
       *[other] { $value } cases
    }.
records-mahe-move-new = { $value } cases : c’est le record { DE($name) } !
records-mahe-eggs = Ta meilleure partie t’a rapporté { $value ->
        [one] { $value } œuf
       *[other] { $value } œufs
    }.
records-mahe-eggs-new = { $name } n’a jamais eu autant d’œufs !
records-mahe-three-dice = Tu as réussi un coup à trois dés.
records-mahe-three-dice-new = C’est le premier coup à trois dés { DE($name) } !
records-mahe-tower = Tu as été en haut d’une tour de trois tortues.
records-mahe-tower-new = { $name } est en haut d’une tour pour la première fois !
records-mahe-ride = Une autre tortue a porté la tienne jusqu’à la plage.
records-mahe-ride-new = C’est la première ponte { DE($name) } sur le dos d’une autre tortue !
