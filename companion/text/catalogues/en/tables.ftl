tables-start = Start a session
tables-who-is-away = Who is away today? { $keys ->
        [no] Type ok
       *[yes] Enter alone
    } when that is all.
    .touch = Who is away today?
tables-pupil = away
tables-marked = { $name } is { $away ->
        [yes] away.
       *[no] here.
    }
tables-too-few = A session needs at least two people.
tables-how-long = How long is there to play?
tables-minutes = { $count } minutes
tables-laid = { $game }. { $length }
tables-no-length = I cannot fit this game to the time. If it runs over, it is saved.

## The tables

tables-today = Today’s session
tables-table = Table { $number }, { $status ->
        [playing] playing
        [away] on another device
        [finished] finished
       *[waiting] waiting
    }: { $names }
tables-opening = Table { $number }.
tables-is-away = Table { $number } is on another device. Play it here instead?
tables-is-finished = Table { $number } has finished. Start another game there?
tables-again = Start a new session
tables-really-again = A table is still playing, or is on another device. Its game is kept, but it leaves this list. Start a new session?

## A latecomer

tables-latecomer = Seat a latecomer
tables-who-has-come = Who has come?
tables-new-child = Someone who is new to the group
tables-new-name = Type the name, then Enter.
tables-seat-where = At which table does { $name } sit?
tables-seated = { $name } sits at table { $number }.
tables-full = Table { $number } is full.
tables-join-there = Table { $number } is on another device. Add { $name } there: in the game’s menu, choose Correct the game, then Change the players.

## Changing the tables

tables-change = Change the tables that are waiting, or their game
tables-none-waiting = No table is waiting. During a game, choose Correct the game, then Change the players.
tables-begun-meanwhile = A table has begun in another window, so I have changed nothing.
tables-swap = Swap two people
tables-move = Move someone to another table
tables-leaves = Someone is away after all
tables-count = Change the number of tables
tables-shuffle = Mix them again
tables-with = With whom?
tables-only-one = Only one table is waiting.
tables-number = Table { $number }
tables-size = A table has { $least } to { $most } people. Swap two people, or change the number of tables.
tables-how-many = How many tables? { $least } to { $most }.
tables-options = The options, for every table that is waiting
tables-keep-options = Keep these options

## Another device

tables-send = Send a table to another device
tables-send-which = Send which table?
tables-already-finished = Table { $number } has finished.
tables-file = { $group } table { $number }{ $back ->
        [yes] { " " }played
       *[no] { "" }
    }
tables-how = On the other device, choose Files, then Open a file. On a computer, Files is under For educators. After the game, it offers to send the table back.
tables-take-back = Open a table that has come back
tables-own-file = That is the file that left this device. The one that comes back has “played” in its name.
tables-send-back = Send the table back, with its games and sums
tables-send-back-now = Send table { $number } back to the teacher’s device?
tables-send-back-unfinished = Send table { $number } back to the teacher’s device, although its game is not finished?
tables-send-back-later = To send this table back, choose Groups, then its group.
tables-sent-back = Open that file on the teacher’s device. After that, you can erase the group from this one.
