review-mahe-choice = With { $faces } rolled, you { $rolled ->
        [yes] could stop on square { $square }, and you rolled again.
       *[no] stopped on square { $square }.
    }
review-mahe-odds = { $safe ->
        [one] One face of six was safe.
        [6] All six faces were safe.
       *[other] { $safe } faces of six were safe.
    }
review-mahe-good-safe = A good choice, and it worked.
review-mahe-good-bust = It was a bust, but it was a good choice.
review-mahe-good-stopped = Stopping was a good choice.
review-mahe-poor-safe = { $safe ->
        [6] There was no risk, but that square was a better one.
       *[other] It worked, but that was luck.
    }
review-mahe-poor-bust = It was a bust, and the risk was not worth it.
review-mahe-poor-stopped = Another die was worth trying.
