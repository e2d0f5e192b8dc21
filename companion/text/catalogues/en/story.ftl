story-gentle-good = { $name } says: “{ $pick ->
        [1] Oh, is that for me?
        [2] Yippee!
       *[3] I can hardly believe it!
    }”
story-gentle-bad = { $name } says: “{ $pick ->
        [1] Oops!
        [2] Never mind, this is fun!
       *[3] Oh dear!
    }”
story-gentle-won = { $name } says: “What a surprise! Thank you for the game!”
story-gentle-lost = { $name } says: “Well done! Shall we play again?”
story-bold-good = { $name } says: “{ $pick ->
        [1] Full speed ahead!
        [2] Make way!
       *[3] Who dares, wins!
    }”
story-bold-bad = { $name } says: “{ $pick ->
        [1] That did not even hurt!
        [2] What a tumble!
       *[3] I would do it again!
    }”
story-bold-won = { $name } says: “What a ride! Thank you for the game!”
story-bold-lost = { $name } says: “You were braver than me. Well done!”
story-steady-good = { $name } says: “{ $pick ->
        [1] Slowly but surely.
        [2] One step at a time.
       *[3] No hurry.
    }”
story-steady-bad = { $name } says: “{ $pick ->
        [1] Right. Start again.
        [2] These things happen.
       *[3] Keep calm.
    }”
story-steady-won = { $name } says: “Slow and steady! Thank you for the game.”
story-steady-lost = { $name } says: “Good game. Well done!”
story-expert-good = { $name } says: “{ $pick ->
        [1] Just as planned.
        [2] I had worked that out.
       *[3] My plan is coming along.
    }”
story-expert-bad = { $name } says: “{ $pick ->
        [1] That was not in my sums.
        [2] Let me count again.
       *[3] Most unlikely!
    }”
story-expert-won = { $name } says: “That took some working out. A rematch?”
story-expert-lost = { $name } says: “Hats off! I shall go and practise.”
story-lead = { $pick ->
        [1] { $name } takes the lead!
        [2] { $name } goes ahead!
       *[3] Now { $name } leads!
    }
