records-hare-leap = Your longest leap is { $value ->
        [one] 1 square
       *[other] { $value } squares
    }.
records-hare-leap-new = { $value } squares: that is { $name }’s longest leap ever!
records-hare-home = You have crossed the finish line.
records-hare-home-new = That is { $name }’s first finish!
records-hare-lettuces = You have eaten all your lettuces.
records-hare-lettuces-new = For the first time, { $name } has eaten every lettuce!
records-hare-payout = You have been paid for holding your place.
records-hare-payout-new = That is { $name }’s first payout!
