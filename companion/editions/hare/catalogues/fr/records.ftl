records-hare-leap = Ton plus grand bond fait { $value ->
        [one] une case
       *[other] { $value } cases
    }.
records-hare-leap-new = { $value } cases : c’est le record { DE($name) } !
records-hare-home = Tu as franchi la ligne d’arrivée.
records-hare-home-new = C’est la première arrivée { DE($name) } !
records-hare-lettuces = Tu as mangé toutes tes salades.
records-hare-lettuces-new = Pour la première fois, { $name } a mangé toutes ses salades !
records-hare-payout = Tu as touché une prime de position.
records-hare-payout-new = C’est la première prime { DE($name) } !
