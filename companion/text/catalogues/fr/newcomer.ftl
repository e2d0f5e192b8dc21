newcomer-title = Ma première partie, expliquée en jouant
newcomer-name = Comment t’appelles-tu ? Tape ton nom, puis Entrée. { $keys ->
        [yes] Entrée seule
       *[no] « ok »
    } donne { $spare }.
    .touch = Comment t’appelles-tu ? Écris ou dicte ton nom, puis Entrée. Ou touche { $spare }.
newcomer-undo = Si tu te trompes, { $keys ->
        [yes] la touche d’effacement annule.
       *[no] écris annuler.
    }
    .touch = Si tu te trompes, touche Annuler.
