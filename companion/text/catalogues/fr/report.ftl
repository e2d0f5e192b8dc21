## Phrases

report-of-game = { $game }, le { $day } { $year }, à { $hour } h { $minute }.
    .spoken = { $game }, le { $day } { $year }, à { $hour } heures { $minute }.
report-of-games = Bilan de { $count } parties.
report-of-group = Groupe { $name } : { $count ->
        [0] pas encore de partie
        [one] 1 partie
       *[other] { $count } parties
    }.
report-record = { $name } : { $played ->
        [one] 1 partie
       *[other] { $played } parties
    }{ $won ->
        [0] { "" }
        [one] , 1 victoire
       *[other] , { $won } victoires
    }.
report-latest = Voici les { $count } dernières parties.
report-damaged = Le fichier est abîmé à la ligne { $line } : le bilan s’arrête là.
report-left = { $name } a quitté la partie en cours.
report-unfinished = { $moves ->
        [0] Partie inachevée : personne n’a encore joué.
        [one] Partie inachevée, après 1 coup.
       *[other] Partie inachevée, après { $moves } coups.
    }
report-won = Partie gagnée par { $names }, en { $moves ->
        [one] 1 coup
       *[other] { $moves } coups
    }.
report-standing = Place { $place } : { $name }, { $score }.
report-lead = { $changes ->
        [0] { $name } a pris la tête au coup { $move }, et personne n’a fait mieux.
        [one] Un seul changement en tête : { $name } passe devant au coup { $move }.
       *[other] { $changes } changements en tête. Au dernier, { $name } passe devant, au coup { $move }.
    }
report-change = Coup { $move } : { $name }, { $score }.
report-score = { $right ->
        [0] { $asked ->
            [one] une question essayée
           *[other] { $asked } questions essayées
        }
        [one] une bonne réponse sur { $asked }
       *[other] { $right } bonnes réponses sur { $asked }
    }
report-learner = Gommettes { DE($name) } : { $score }. { $levels ->
        [0] { "" }
       *[other] Acquis : { $learnt }.
    } { $count ->
        [0] { "" }
       *[other] Pour la prochaine fois : { $missed }.
    }
report-level-dots = les points
report-level-circle = le rond
report-level-square = le carré
report-level-tens = les carrés à plusieurs points
report-not-practised = { $some ->
        [yes] L’entraînement aux gommettes reste à découvrir pour { $names }.
       *[no] L’entraînement aux gommettes reste à découvrir.
    }
report-left-out = Laissé de côté : { $reason }
report-saved = Enregistré sous { $path }
    .spoken = C’est enregistré dans le dossier { $folder }, qui est dans { $within }.
    .page = Le fichier est prêt.

## Le bilan d’un enfant

report-date = { $day ->
        [1] 1er
       *[other] { $day }
    } { $month } { $year }
report-pupil-title = Les progrès { DE($name) }
report-pupil-period = { $since ->
        [none] Jusqu’au { $until }.
       *[other] Du { $since } au { $until }.
    }
report-pupil-empty = Les entraînements et les parties viendront s’inscrire ici.
report-skill-touch = Gommettes lues au toucher
report-skill-shapes = Calcul sur les formes entendues
report-skill-moves = Calcul pendant les parties
report-pupil-skill = { $skill } : { $score }.
report-pupil-rise = { $total } La réussite est passée de { $first } pour cent la première semaine à { $last } pour cent la dernière.
report-pupil-learnt = Le { $day } : sait lire { $level }{ $felt ->
        [yes] , au toucher.
       *[no] , à l’oreille.
    }
report-pupil-knew = Connaissait déjà { $levels }.
report-pupil-undated = Entraînements plus anciens, sans date : { $score }.
report-pupil-games = { $played ->
        [one] Une partie jouée
       *[other] { $played } parties jouées
    }{ $won ->
        [0] { "" }
        [one] , une victoire
       *[other] , { $won } victoires
    }.
report-pupil-incomplete = Certains fichiers n’ont pas pu être lus. Le bilan du groupe dit lesquels.
report-pupil-week = Semaine du { $day }.

## Refus

report-no-pupils = Il n’y a encore personne dans ce groupe.
report-pupil-needs-group = Pour le bilan d’un enfant, donne --group et --player, sans partie enregistrée.
    .spoken = Pour le bilan d’un enfant, donne le groupe et le prénom, sans partie enregistrée.
report-since-needs-pupil = --since s’emploie avec --player, pour le bilan d’un enfant.
    .spoken = La date de début s’emploie avec un prénom, pour le bilan d’un enfant.
report-bad-date = « { $text } » n’est pas une date. Donne le jour, le mois et l’année, comme 15/09/2025, 15092025 ou 2025-09-15.
    .spoken = Ce n’est pas une date. Donne deux chiffres pour le jour, deux pour le mois, et quatre pour l’année.
report-future-date = Cette date n’est pas encore arrivée. Donne d’abord le jour, puis le mois et l’année.
report-nothing-asked = Donne une ou plusieurs parties enregistrées, ou --group et le nom d’un groupe.
    .spoken = Donne une ou plusieurs parties enregistrées, ou le nom d’un groupe.
report-same-file = Il faut deux fichiers différents pour la page et le tableau.
report-no-such-group = Aucun groupe ne s’appelle « { $name } ».
report-no-groups = Il n’y a pas encore de groupe enregistré.
report-no-games = Il n’y a pas encore de partie enregistrée.

## Le menu

report-menu = Bilans
report-menu-last = La dernière partie
report-menu-game = Une autre partie
report-menu-group = Les parties et les gommettes d’un groupe
report-menu-pupil = Les progrès d’un enfant, pour sa famille
report-since-when = Depuis quand ? { $keys ->
        [yes] Tape deux chiffres pour le jour, deux pour le mois et quatre pour l’année, puis Entrée. Entrée seule prend tout.
       *[no] Écris le jour, le mois et l’année. Pour tout prendre, écris : valider.
    }
report-which-pupil = Quel enfant ?
report-menu-weeks = L’écouter semaine par semaine
report-which-group = Quel groupe ?
report-menu-next = Ce bilan
report-menu-again = Le réécouter
report-menu-html = L’enregistrer pour un navigateur
report-menu-csv = L’enregistrer pour un tableur
report-menu-course = Écouter la partie coup par coup

## Affiché, jamais dit

report-flag-group = toutes les parties et les gommettes d’un groupe enregistré.
report-flag-player = avec --group, les progrès datés d’un enfant, sans le nom d’aucun autre.
report-flag-since = avec --player, commencer à ce jour, comme 15/09/2025 ou 2025-09-15.
report-flag-html = écrire une page pour le navigateur dans ce nouveau fichier.
report-flag-csv = écrire un tableau dans ce nouveau fichier.
report-folder = Bilans Mahé
report-file = bilan
report-separator = ;
report-overview = Vue d’ensemble
report-goal = Objectif
report-comment = Commentaire
report-type-here = Vous pouvez écrire dans ces deux cadres avant d’imprimer. Ce texte n’est pas enregistré.
report-results = Résultats
report-places = { $over ->
        [yes] Classement final
       *[no] Classement provisoire
    }
report-course = Le déroulement de la partie
report-chart = { $measure } au fil des coups, une courbe par personne. Les chiffres sont dans le tableau qui suit.
report-changes = { $measure }, à chaque changement
report-stickers = Gommettes
report-first-try = Bonnes réponses du premier coup
report-tally = { $asked ->
        [0] à venir
       *[other] { $right } sur { $asked }
    }
report-learnt = { $learnt ->
        [yes] { $felt ->
            [yes] à l’oreille et au toucher
           *[no] à l’oreille
        }
       *[no] { $felt ->
            [yes] au toucher
           *[no] en cours
        }
    }
report-pupil-about = Mahé et Le Lièvre et la Tortue sont des jeux de plateau qui se jouent au toucher. Les nombres y sont des gommettes en relief : un point vaut 1, un rond pointé vaut 5, et dans un carré chaque point vaut 10.
report-pupil-summary = En bref
report-pupil-milestones = Les étapes franchies
report-pupil-weeks = Semaine par semaine
report-pupil-chart = La part de bonnes réponses chaque semaine, une courbe par activité. Les chiffres sont dans le tableau qui suit.
report-pupil-harder = Les questions sont plus difficiles à chaque niveau : une courbe peut baisser alors que l’enfant progresse.
report-pupil-percent = Bonnes réponses, en %
report-pupil-share = { $right } sur { $asked } ({ $percent } %)
report-pupil-outcome = { $outcome ->
        [won] victoire
        [finished] partie menée à son terme
       *[joined] a participé
    }
report-line-touch = Au toucher
report-line-shapes = À l’oreille
report-line-moves = En jouant
report-games = Parties
report-column-week = Semaine du
report-column-date = Date
report-column-outcome = Résultat
report-row-result = Résultat
report-row-move = Coup
report-row-stickers = Gommettes
report-status-finished = Finie
report-status-unfinished = Inachevée
report-status-damaged = Abîmée
report-status-left = Quittée
report-column-row = Ligne
report-column-group = Groupe
report-column-player = Prénom
report-column-game = Jeu
report-column-started = Début
report-column-status = État
report-column-move = Coup
report-column-place = Place
report-column-score = Score
report-column-measure = Mesure
report-column-level = Niveau
report-column-direction = Sens
report-column-asked = Questions
report-column-right = Bonnes réponses
report-column-learnt = Acquis
report-column-played = Jouées
report-column-finished = Finies
report-column-won = Gagnées
