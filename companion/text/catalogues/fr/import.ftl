import-open = Ouvrir un fichier : importer une partie, une table ou un groupe
import-which = Quel fichier ?
import-type-path = Écrire le nom ou le chemin d’un fichier
import-which-path = Écris le nom ou le chemin du fichier, puis Entrée.
import-flag-into = fondre le groupe du fichier dans ce groupe, et ses enfants d’après leur prénom.
import-into-which = Le fichier { $count ->
        [0] n’a aucun groupe
       *[other] a { $count } groupes, et aucun ne s’appelle { $name }
    } : je ne sais pas quoi réunir avec { $name }.
import-nothing-new = Il n’y a rien de nouveau dans ce fichier.
import-new-group = Nouveau groupe : { $name }{ $count ->
        [0] { "" }
       *[other] , avec { $names }
    }.
import-renamed = { $old } s’appelle maintenant { $name }.
import-came = Arrivées dans le groupe { $name } : { $names }.
import-left = Départs du groupe { $name } : { $names }.
import-groups-erased = J’ai effacé, comme sur l’autre appareil : { $names }.
import-pupils-erased = { $count ->
        [one] Un enfant est effacé
       *[other] { $count } enfants sont effacés
    }, comme sur l’autre appareil.
import-games-erased = { $count ->
        [one] Une partie est effacée
       *[other] { $count } parties sont effacées
    }, comme sur l’autre appareil.
import-game = { $table ->
        [0] { $game }
       *[other] Table { $table } du groupe { $group }, { $game }
    }, avec { $names } : { $state ->
        [over] partie terminée
        [begun] partie en cours
       *[waiting] prête à jouer
    }.
import-games = { $count } parties sont arrivées{ $continued ->
        [0] { "" }
       *[other] , dont { $continued } déjà commencées ici
    }.
import-tables = Elles viennent { $count ->
        [one] de la table
       *[other] des tables
    } { $numbers }.
import-answers = { $count ->
        [one] Une réponse est arrivée
       *[other] { $count } réponses sont arrivées
    }, de l’entraînement et des parties.
import-already-same = { $count ->
        [one] Une partie était
       *[other] { $count } parties étaient
    } déjà là.
import-already-erased = { $count ->
        [one] Une partie avait été effacée ici, et le reste.
       *[other] { $count } parties avaient été effacées ici, et le restent.
    }
import-same-group = J’ai importé un groupe qui s’appelle aussi { $name }, avec { $names }. Est-ce le même groupe que le tien ?
import-kept-apart = Tu as déjà un groupe { $old } : je garde celui-ci à part, sous le nom { $name }. { $asked ->
        [yes] { "" }
       *[no] Si c’est le même groupe, importe-le de nouveau avec --into.
    }
    .spoken = Tu as déjà un groupe { $old } : je garde celui-ci à part, sous le nom { $name }.
import-erase-group = Le groupe { $name } a été effacé pour de bon sur l’autre appareil. L’effacer ici aussi, avec ses parties et ses progrès ?
import-group-kept = { $name } a été effacé sur l’autre appareil. Je le garde ici.
import-two-ways = La partie { DE($names) }{ $table ->
        [0] { "" }
       *[other] , à la table { $table },
    } a continué d’une façon ici, et d’une autre ailleurs.
import-which-way = Laquelle est la vraie partie ?
import-both-ways = Je ne sais pas encore. Garder les deux
import-way = Celle de { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }{ $over ->
        [yes] , terminée
       *[no] , en cours
    }{ $here ->
        [yes] , qui était ici
       *[no] , qui vient d’arriver
    }
import-way-kept = Je garde celle-là, et l’autre est effacée.
import-ways-kept = Je garde les deux, et les bilans ne comptent que la plus longue. Pour en retirer une, choisis Effacer une partie.
import-sounds-kept = Je garde la prononciation d’ici pour { $names }.
import-play = Cette partie n’est pas finie. La jouer maintenant ?
