tables-start = Commencer une séance
tables-who-is-away = Qui manque aujourd’hui ? { $keys ->
        [no] « valider »
       *[yes] Entrée seule
    } quand c’est tout.
    .touch = Qui manque aujourd’hui ?
tables-pupil = manque
tables-marked = { $name } { $away ->
        [yes] manque.
       *[no] est là.
    }
tables-too-few = Il faut au moins deux personnes pour une séance.
tables-how-long = Combien de temps pour jouer ?
tables-minutes = { $count } minutes
tables-laid = { $game }. { $length }
tables-no-length = Je ne peux pas régler la durée de ce jeu. S’il déborde, la partie est enregistrée.

## Les tables

tables-today = La séance du jour
tables-table = Table { $number }, { $status ->
        [playing] en cours
        [away] sur un autre appareil
        [finished] terminée
       *[waiting] en attente
    } : { $names }
tables-opening = Table { $number }.
tables-is-away = La table { $number } est sur un autre appareil. La jouer plutôt ici ?
tables-is-finished = La table { $number } a terminé. Y commencer une autre partie ?
tables-again = Commencer une nouvelle séance
tables-really-again = Une table joue encore, ou se trouve sur un autre appareil. Sa partie est gardée, mais quitte cette liste. Commencer une nouvelle séance ?

## Un retardataire

tables-latecomer = Placer un retardataire
tables-who-has-come = Qui arrive ?
tables-new-child = Quelqu’un de nouveau dans le groupe
tables-new-name = Écris son prénom, puis Entrée.
tables-seat-where = À quelle table va { $name } ?
tables-seated = { $name } s’assoit à la table { $number }.
tables-full = La table { $number } est complète.
tables-join-there = La table { $number } est sur un autre appareil. Ajoute { $name } là-bas : dans le menu de la partie, choisis Corriger la partie, puis Changer les joueurs.

## Changer les tables

tables-change = Changer les tables en attente, ou leur jeu
tables-none-waiting = Aucune table n’est en attente. Pendant une partie, choisis Corriger la partie, puis Changer les joueurs.
tables-begun-meanwhile = Une table a commencé dans une autre fenêtre : je n’ai rien changé.
tables-swap = Échanger deux personnes
tables-move = Changer quelqu’un de table
tables-leaves = Finalement, quelqu’un manque
tables-count = Changer le nombre de tables
tables-shuffle = Mélanger de nouveau
tables-with = Avec qui ?
tables-only-one = Une seule table est en attente.
tables-number = Table { $number }
tables-size = Une table compte de { $least } à { $most } personnes. Échange deux personnes, ou change le nombre de tables.
tables-how-many = Combien de tables ? De { $least } à { $most }.
tables-options = Les options, pour toutes les tables en attente
tables-keep-options = Garder ces options

## Un autre appareil

tables-send = Envoyer une table vers un autre appareil
tables-send-which = Envoyer quelle table ?
tables-already-finished = La table { $number } a terminé.
tables-file = { $group } table { $number }{ $back ->
        [yes] { " " }jouée
       *[no] { "" }
    }
tables-how = Sur l’autre appareil, choisis Fichiers, puis Ouvrir un fichier. Sur un ordinateur, Fichiers est dans Pour encadrer. Après la partie, il propose de renvoyer la table.
tables-take-back = Ouvrir une table qui revient
tables-own-file = C’est le fichier parti de cet appareil. Celui qui revient a un autre nom : c’est l’autre appareil qui l’enregistre.
tables-send-back = Renvoyer la table, avec ses parties et ses calculs
tables-send-back-now = Renvoyer la table { $number } vers l’appareil de l’enseignant ?
tables-send-back-unfinished = Renvoyer la table { $number } vers l’appareil de l’enseignant, bien que sa partie ne soit pas finie ?
tables-send-back-later = Pour renvoyer cette table, choisis Groupes, puis son groupe.
tables-sent-back = Ouvre ce fichier sur l’appareil de l’enseignant. Ensuite, tu pourras effacer le groupe de celui-ci.
