story-gentle-good = { $name } dit : « { $pick ->
        [1] Oh, c’est pour moi ?
        [2] Youpi !
       *[3] Je n’en reviens pas !
    } »
story-gentle-bad = { $name } dit : « { $pick ->
        [1] Oups !
        [2] Pas grave, je m’amuse !
       *[3] Oh là là !
    } »
story-gentle-won = { $name } dit : « Quelle surprise ! Merci pour la partie ! »
story-gentle-lost = { $name } dit : « Bravo ! On rejoue ? »
story-bold-good = { $name } dit : « { $pick ->
        [1] À fond !
        [2] Laissez passer !
       *[3] Qui ne tente rien n’a rien !
    } »
story-bold-bad = { $name } dit : « { $pick ->
        [1] Même pas mal !
        [2] Quelle culbute !
       *[3] Je recommencerai !
    } »
story-bold-won = { $name } dit : « Quelle course ! Merci pour la partie ! »
story-bold-lost = { $name } dit : « Quel cran tu as ! Bravo ! »
story-steady-good = { $name } dit : « { $pick ->
        [1] Doucement, mais sûrement.
        [2] Un pas après l’autre.
       *[3] Rien ne presse.
    } »
story-steady-bad = { $name } dit : « { $pick ->
        [1] Bon. On reprend.
        [2] Ça arrive.
       *[3] Restons calmes.
    } »
story-steady-won = { $name } dit : « Rien ne sert de courir ! Merci pour la partie. »
story-steady-lost = { $name } dit : « Belle partie. Bravo ! »
story-expert-good = { $name } dit : « { $pick ->
        [1] Comme prévu.
        [2] C’était calculé.
       *[3] Mon plan avance.
    } »
story-expert-bad = { $name } dit : « { $pick ->
        [1] Ce n’était pas dans mes calculs.
        [2] Je refais mes comptes.
       *[3] Très improbable !
    } »
story-expert-won = { $name } dit : « Il a fallu bien calculer. Une revanche ? »
story-expert-lost = { $name } dit : « Chapeau ! Je vais m’entraîner. »
story-lead = { $pick ->
        [1] { $name } passe en tête !
        [2] { $name } prend la tête !
       *[3] Voilà { $name } en tête !
    }
