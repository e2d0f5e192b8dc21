file-missing = Je ne trouve pas le fichier { $file }.
file-no-folder = Le dossier de { $file } n’existe pas.
file-exists = { $file } existe déjà, et je ne l’écrase jamais. Choisis un autre nom.
file-folder = { $file } est un dossier, pas un fichier.
file-pipe = { $file } est un tube ou un appareil, pas un fichier.
file-loop = { $file } est un lien qui tourne en boucle : il ne mène à aucun fichier.
file-read-only = Le dossier { $folder } est en lecture seule : je ne peux pas y écrire { $file }.
file-deleted = Cette partie a été supprimée dans une autre fenêtre : elle n’est plus enregistrée.
file-group-gone = Ce groupe a été effacé dans une autre fenêtre.
file-pupil-gone = Cet enfant a été effacé dans une autre fenêtre.
file-not-archive = { $file } n’est pas une archive du compagnon.
file-damaged-archive = L’archive { $file } est abîmée : je n’ai rien importé.
file-denied = Je n’ai pas accès à { $file } : ce fichier, ou son dossier, est protégé.
file-full = Le disque est plein : impossible d’écrire { $file }.
file-long-name = Ce nom de fichier est trop long.
file-bad-character = Le nom { $name } est impossible ici, à cause { $character ->
        [question] du point d’interrogation
        [star] de l’étoile
        [colon] des deux-points
        [quote] du guillemet
        [bar] de la barre verticale
        [less] du signe inférieur
        [greater] du signe supérieur
        [ending] du point ou de l’espace à la fin
       *[invisible] d’un caractère invisible
    }. Choisis un autre nom.
file-reserved-name = Windows réserve le nom { $name } à un appareil. Choisis un autre nom.
    .spoken = Le système réserve le nom { $name } à un appareil. Choisis un autre nom.
file-no-desktop = Je n’ai pas de bureau où mettre une icône. Depuis une clé USB, je ne touche pas au bureau de l’ordinateur.
file-failed = Le disque signale une erreur sur { $file }.
file-too-big = { $file } est trop gros : la limite est de { $megabytes } mégaoctets.
file-not-text = { $file } n’est pas un fichier de texte.
file-accents = Les accents de { $file } sont abîmés. Enregistre-le en UTF-8.
file-not-journal = { $file } n’est pas une partie enregistrée.
file-bad-header = La première ligne de { $file } est abîmée, ou le fichier n’est plus en UTF-8.
file-unknown-game = { $file } est une partie de « { $game } », que cette version ne connaît pas.
file-newer = { $file } vient d’une version plus récente, au format { $version }. Il faut mettre à jour le compagnon pour l’ouvrir.
file-in-use = { $file } est ouvert dans une autre fenêtre. Ferme-la d’abord.
file-bad-setting = La ligne { $line } de { $file } est incorrecte : je l’ignore.
file-damaged = { $file } est abîmé à la ligne { $line } : je n’y touche pas.
file-bad-field = Dans { $file }, « { $field } » est incorrect ou absent : je ne touche pas au fichier.
