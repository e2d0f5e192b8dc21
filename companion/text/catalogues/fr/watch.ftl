watch-title = Les capteurs, en direct. Posez une pièce sur l’un d’eux, et je dis ce qu’il sent.
watch-again = En direct.
    .spoken = { "" }
watch-next = Capteur suivant
watch-previous = Capteur précédent
watch-read = Lire ce capteur
watch-faults = Dire tous les défauts
watch-zero = Prendre le kit pour vide
watch-zeroed = Ce qui n’est pas calibré compte maintenant pour vide.
watch-no-frames = Le kit n’envoie rien.
watch-summary = { $rate } mesures par seconde. { $number ->
        [0] { "" }
       *[other] Alimentation : environ { $number } volts.
    } { $down ->
        [yes] Le bouton est enfoncé.
        [no] Le bouton est relâché.
       *[none] { "" }
    }
watch-empty = { $place } : vide. Bruit { $number }.
watch-reading = { $place } : { $face ->
        [0] { "" }
       *[other] face { $face },
    } force { $percent }, pour une bonne plage de { $least } à { $most }.
watch-answers = { $place } : le capteur répond.
watch-pressed = Le bouton marche.
watch-no-fault = Je ne vois aucun défaut.
watch-swapped = { $place } le sent, et pas { $other }. Si la pièce est bien sur { $other }, leurs câbles sont inversés. Échangez-les, ou calibrez.
watch-piece-weak = { $place } : faible. Si la pièce est bien dessus, le capteur est trop bas ou décentré, ou l’aimant trop faible.
watch-piece-upside-down = { $place } : à l’envers. L’aimant de la pièce est retourné, ou bien celui de la case.
watch-die-weak = { $place } : faible. Si le dé est au fond du puits, le capteur est trop bas, ou l’aimant du dé trop faible.
watch-die-upside-down = { $place } : à l’envers. Si le dé est bien en place, son aimant est retourné : ouvrez le dé et retournez l’aimant.

## Marqué sur place

watch-fault-dead = muet
watch-fault-stuck = figé
watch-fault-saturated = saturé
watch-fault-noisy = bruité
watch-fault-weak = faible
watch-fault-upside-down = envers
