review-mahe-choice = Avec { $faces } aux dés, tu { $rolled ->
        [yes] pouvais t’arrêter case { $square }, et tu as relancé.
       *[no] as choisi le stop, case { $square }.
    }
review-mahe-odds = { $safe ->
        [one] Une face sur six était sans danger.
        [6] Les six faces étaient sans danger.
       *[other] { $safe } faces sur six étaient sans danger.
    }
review-mahe-good-safe = C’était un bon choix, et ça a marché.
review-mahe-good-bust = Tu as dépassé 7, mais c’était un bon choix.
review-mahe-good-stopped = S’arrêter était un bon choix.
review-mahe-poor-safe = { $safe ->
        [6] Il n’y avait pas de risque, mais cette case était meilleure.
       *[other] Ça a marché, mais c’était de la chance.
    }
review-mahe-poor-bust = Tu as dépassé 7, et le risque n’en valait pas la peine.
review-mahe-poor-stopped = Un autre dé valait la peine.
