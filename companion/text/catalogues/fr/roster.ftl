roster-which = Quelle liste de classe ? La dernière vient en premier.
    .page = Choisir la liste de la classe, un classeur ou un fichier CSV. Tu peux aussi coller sa colonne de prénoms dans la zone de texte.
roster-none-found = Je ne trouve aucun classeur ni fichier CSV dans les téléchargements, dans les documents, sur le bureau ou sur une clé USB.
roster-found = { $file }, dans { $folder }
roster-type-path = Écrire le nom ou le chemin d’un fichier
roster-which-path = Écris le nom du fichier ou son chemin complet, puis Entrée.
roster-paste = Coller une colonne de prénoms
roster-paste-now = Colle la colonne maintenant. { $keys ->
        [no] Appuie ensuite sur Entrée, puis écris « valider ».
       *[yes] { "" }
    }
roster-paste-more = Ligne { $count }. { $keys ->
        [no] « valider » pour finir.
       *[yes] Entrée seule pour finir.
    }
roster-pasted = ce texte collé
roster-paste-several = Le texte collé a plusieurs lignes ou cellules, et j’attends ici une seule réponse. Pour coller une classe, choisis « Groupes », « Nouveau groupe, d’après une liste de classe », puis « Coller une colonne de prénoms ».
    .page = Le texte collé a plusieurs lignes ou cellules, et j’attends ici une seule réponse. Pour coller une classe, choisis d’abord « Groupes », puis « Nouveau groupe, d’après une liste de classe ».

## En cas de doute

roster-which-sheet = Le classeur a plusieurs feuilles. Laquelle contient la classe ?
roster-which-class = La liste réunit plusieurs classes. Laquelle prendre ?
roster-class = { $name }, { $count ->
        [one] 1 prénom
       *[other] { $count } prénoms
    }
roster-every-class = Toutes les classes
roster-no-class = Sans classe
roster-same-child = { $first }, ligne { $line }, et { $second }, ligne { $other }, se ressemblent. Est-ce une seule personne, ou deux ?
roster-one-child = Une seule personne, écrite deux fois
roster-two = Deux personnes
roster-which-column = Plusieurs colonnes contiennent des noms. Laquelle a les prénoms ?

## La relecture

roster-read = { $count ->
        [one] 1 prénom
       *[other] { $count } prénoms
    } dans la liste.
roster-names = { $names }.
roster-skipped = Je laisse de côté la ligne { $line } : { $text }.
roster-skipped-line = Je laisse de côté la ligne { $line }.
roster-skipped-more = Je laisse de côté { $count ->
        [one] une autre ligne
       *[other] { $count } autres lignes
    }.
roster-told-apart = Pour distinguer les prénoms identiques, je dirai { $names }.
roster-maybe-one = { $first }, ligne { $line }, et { $second }, ligne { $other }, sont peut-être la même personne. Je garde les deux.
roster-garbled = Les accents semblent abîmés dans { $names }. Corrige chaque prénom, ou enregistre la liste en CSV UTF-8.
roster-check = Les prénoms sont-ils justes ?
roster-right = Oui, les garder
roster-struck = Je retire { $name }. Il en reste { $count }.
roster-last-name = Il ne reste que ce prénom. Corrige-le, ou reviens en arrière.
roster-mend = Corriger un prénom
roster-mend-whom = Quel prénom ?
roster-mend-how = Écris le bon prénom à la place { DE($name) }, puis Entrée.
roster-mended = { $name } est dans la liste.
roster-put-back = Reprendre une ligne laissée de côté
roster-put-back-which = Quelle ligne ?
roster-put-back-how = Écris le prénom, puis Entrée. { $keys ->
        [no] « valider »
       *[yes] Entrée seule
    } donne { $name }.

## Face au groupe

roster-who-is = La liste contient { $name }. Qui est-ce ?
roster-is-ours = { $name }, qui { $left ->
        [yes] avait quitté le groupe
       *[no] est déjà dans le groupe
    }
roster-is-new = Un nouvel enfant
roster-was-taken-out = { $name } est dans la liste, mais avait quitté le groupe.
roster-stays-out = Laisser hors du groupe
roster-known = { $count ->
        [0] Personne de cette liste n’est
        [one] Un enfant de cette liste est
       *[other] { $count } enfants de cette liste sont
    } déjà dans le groupe.
roster-renamed = { $old } devient { $name }, pour distinguer les prénoms identiques.
roster-new = Nouveaux : { $names }.
roster-missing = Dans le groupe, mais pas dans cette liste : { $names }.
roster-still-out = Retirés auparavant, et laissés hors du groupe : { $names }.
roster-may-be = { $name } et { $old } sont peut-être le même enfant. Je compte deux enfants. Dans Élèves, tu peux les réunir.
roster-apply-title = Modifier le groupe ?
roster-apply = Oui
roster-apply-keeping = Oui, et garder ceux qui ne sont pas dans la liste
roster-apply-removing = Oui, et retirer ceux qui ne sont pas dans la liste
roster-cancel = Non, ne rien changer

## Pourquoi un fichier ne convient pas

roster-column = la colonne { $number } (« { $cell } »)
roster-no-heading = Je ne reconnais aucun titre de colonne dans { $file }, et les prénoms peuvent être dans { $columns }. Écris « Prénom » au-dessus de la bonne colonne.
roster-two-headings = Dans { $file }, les prénoms peuvent être dans { $columns }. Donne le titre « Prénom » à une seule colonne.
roster-no-names = Je ne trouve pas de colonne de prénoms dans { $file }. Écris « Prénom » au-dessus.
roster-empty = Je ne trouve aucun prénom dans { $file }.
roster-addresses = { $file } contient des adresses, et aucun prénom. Exporte de nouveau la liste, avec les prénoms des enfants.
roster-repeats = Les mêmes prénoms reviennent sans cesse dans { $file }. Une liste de classe a une ligne par enfant.
roster-one-name = { $file } ne contient qu’un prénom, { $name }. Ajoute --players avec les autres, ou avec un joueur automatique.
roster-too-many = Il y a plus de { $most } prénoms dans { $file }. Garde une seule classe, ou écris « Classe » au-dessus de la colonne des classes.
roster-long-name = La ligne { $line } de { $file } est trop longue pour un prénom : { $limit } caractères au maximum.
roster-ragged = La ligne { $line } de { $file } n’a pas les mêmes colonnes que les autres. Cherche un séparateur en trop.
roster-open-quote = Un guillemet de la ligne { $line } de { $file } n’est jamais refermé.
roster-accents = Les accents sont abîmés à la ligne { $line } de { $file } : « { $name } ». Corrige le prénom, puis enregistre en CSV UTF-8.
roster-document = { $file } est un document, et non un tableau. Ouvre-le, puis copie ses prénoms ou enregistre-le en CSV.
roster-unreadable = Je n’arrive pas à ouvrir { $file } comme un classeur. Il est peut-être abîmé, ou protégé par un mot de passe. Ouvre-le, puis copie ses prénoms ou enregistre-le en CSV.
roster-huge = Il y a trop de lignes ou de cellules dans { $file }. Copie seulement la classe dans un nouveau fichier.
roster-several = { $file } a plusieurs feuilles ou plusieurs classes. Fais-en d’abord un groupe, ou enregistre une seule classe.
