documents:
  - title: Corvane Tennis Circuit rules of competition
    text: |
      # Rules of competition

      ## Scoring

      Singles matches are the best of three sets, with a tie-break at six games all. Doubles matches use no-advantage scoring, and a ten-point tie-break replaces the third set. A serve that clips the net and lands in is replayed.

      ## Time

      The warm-up lasts four minutes. Players have 25 seconds between points and 90 seconds at a change of ends. Anyone not on court within 15 minutes of being called forfeits the match.

      ## Medical and other breaks

      A player may take one medical time-out of three minutes for each injury. Cramp does not qualify for a time-out. One toilet break is allowed per singles match, and only at the end of a set.

      ## Conduct

      Coaching from the stands is allowed between points. Smart watches may not be worn on court. Racket abuse carries a fine of €350, and an audible obscenity a fine of €200. Players are forbidden to bet on any tennis match.

      ## Heat

      Play is suspended when the air temperature reaches **38 degrees Celsius**. Only the referee may order a restart.
  - title: The three championship events
    text: |
      # Championship events

      | Event | Surface | Singles draw | Winner's prize |
      |---|---|---|---|
      | Port Selwyn Open | Hard | 64 players | €84,000 |
      | Valdora Classic | Clay | 48 players | €61,000 |
      | Elmstead Trophy | Grass | 32 players | €47,000 |

      Men and women receive equal prize money at all three.

      ## Port Selwyn Open

      It opens the season in February. The main court seats 7,200 and has a retractable roof. All line calls are electronic, so there are no challenges. Night sessions begin at 7.30 pm.

      ## Valdora Classic

      Held each May, it is the oldest event on the circuit, dating from 1962. Line judges make the calls, and the umpire may inspect ball marks. It has no floodlights, so play ends at dusk. A wheelchair draw runs in the second week.

      ## Elmstead Trophy

      This is played in July. Competitors must dress in white. The main court seats 3,900, and the organisers award four wild cards.
  - title: Entries and rankings
    text: |
      # Information for players

      Players must be at least 15 years old and hold a circuit licence, which costs €120 a year. Entries close 28 days before an event begins. Entries by telephone are not accepted.

      ## Entering a tournament

      1. Log in to the Player Desk with your licence number.
      2. Pick the event from the calendar.
      3. Pay the €55 singles entry fee.

      ## Withdrawing

      1. Open My Events and select Withdraw.
      2. Give your reason, attaching a doctor's note if you are injured.
      3. Wait for the referee's confirmation email.

      Pulling out after the draw has been made costs €500 unless you are injured.

      ## Rankings

      A championship singles title earns 600 ranking points, and the runner-up gets 380. Your best 14 results over the past 52 weeks count. The list is published every Monday. A player who is out for six months or more may ask for a protected ranking.

      ## Appealing a fine

      1. Ask the tournament office for a notice of appeal.
      2. Return it within ten days with a €75 deposit.
      3. Attend the panel's hearing by video call.
  - title: Coming to watch
    text: |
      A ground pass costs €18 a day at any championship event and covers every court except the main one. Children under eight get in free with an adult. Gates open at 10 am. Tickets are sold online only, and you can pass one to a friend by choosing Transfer in the circuit app.

      If rain limits play to less than an hour, you get a full refund. Between one and two hours of play, you get half your money back. You may leave and re-enter on the same day with a wristband.

      You are welcome to bring your own food. Glass bottles, drones and selfie sticks are among the items we do not allow. Photographs are fine without flash. Dogs are not admitted, except for assistance dogs. Please wait for a change of ends before taking your seat.

      Matches are shown live on the Courtline channel in many countries, including France, Italy and Australia. Ball crew volunteers must be aged 12 to 17 and can sign up on [our volunteer page](https://corvane.example/crew).
news:
  - {title: "Brandvold wins Port Selwyn", date: "2025-02-23", text: "Brandvold beat Achterberg 6-4, 7-6 in the men's final of the 2025 Port Selwyn Open. The win takes him to number one in the men's rankings."}
  - {title: "Ishikura takes Valdora", date: "2025-05-25", text: "Ishikura defeated Moravec 3-6, 6-2, 6-1 to win the 2025 Valdora Classic women's title. The final lasted two hours and nine minutes."}
  - {title: "Quiroga suspended", date: "2025-06-10", text: "Quiroga has been suspended for four months for pushing an umpire's chair. He will not appeal."}
  - {title: "Dunmore lifts Elmstead Trophy", date: "2025-07-20", text: "Dunmore, a qualifier, beat Brandvold in the 2025 Elmstead Trophy men's final. A legends exhibition match was staged before the final."}
  - {title: "Quiroga back", date: "2025-10-13", text: "Quiroga's suspension has ended and he is free to compete. He has hired Petrakis as his coach."}
  - {title: "Achterberg's revenge", date: "2026-02-22", text: "Achterberg beat Brandvold 7-5, 6-3 in the men's final of the 2026 Port Selwyn Open. Achterberg replaces him as the men's number one."}
  - {title: "Port Selwyn round-up", date: "2026-02-23", text: "Achterberg beat Brandvold 7-5, 6-3 in the men's final of the 2026 Port Selwyn Open on Sunday. Moravec won the women's title against Sandoval. The tournament drew 96,000 spectators."}
  - {title: "Ishikura injured", date: "2026-03-11", text: "Ishikura will miss the 2026 Valdora Classic after wrist surgery. She hopes to be back in the autumn."}
  - {title: "Elmstead keeps its grass", date: "2026-03-20", text: "Organisers have denied a rumour that the Elmstead Trophy will switch to hard courts. They said the grass is staying. Separate speculation that Brandvold may retire this year has drawn no comment from the player."}
  - {title: "Fourth championship announced", date: "2026-04-02", text: "The circuit will add an indoor championship in Tarnholm in November 2027. The bank Quillon Mutual will sponsor it. Tickets are not on sale yet."}
questions:
  - {q: "how many sets in a singles match", answers: ["best of three sets"]}
  - {q: "How long do players get between points?", answers: ["25 seconds"]}
  - {q: "What happens if a player turns up late?", answers: ["forfeits the match"]}
  - {q: "how long is an injury timeout", answers: ["time-out of three minutes"]}
  - {q: "penalty for smashing a raquet", answers: ["€350"]}
  - {q: "How hot does it have to be for play to stop?", answers: ["38 degrees"]}
  - {q: "What surface is Valdora played on?", answers: ["Clay"]}
  - {q: "how much does the port selwyn champion get paid", answers: ["€84,000"]}
  - {q: "Elmstead singles draw size", answers: ["32 players"]}
  - {q: "What's the capacity of the main court at Port Selwyn?", answers: ["seats 7,200"]}
  - {q: "When was the Valdora Classic founded?", answers: ["1962"]}
  - {q: "what's the dress code for players at elmstead", answers: ["dress in white"]}
  - {q: "My daughter is a keen junior. What's the minimum age to compete?", answers: ["at least 15 years old"]}
  - {q: "How do I sign up to play in a tournament?", answers: ["Log in to the Player Desk"], steps: true}
  - {q: "how to pull out of an event", answers: ["Open My Events"], steps: true}
  - {q: "I was fined unfairly, how do I contest it?", answers: ["notice of appeal"], steps: true}
  - {q: "How do I give my ticket to someone else?", answers: ["choosing Transfer"]}
  - {q: "how can my kid become a ball boy", answers: ["our volunteer page"]}
  - {q: "When are the rankings updated?", answers: ["every Monday"]}
  - {q: "ground pass price", answers: ["€18 a day"]}
  - {q: "Which channel shows the matches?", answers: ["Courtline"]}
  - {q: "points for winning a championship singles title", answers: ["600 ranking points"]}
  - {q: "Who is the men's number one?", answers: ["Achterberg replaces him"]}
  - {q: "Who won the men's title at Port Selwyn in 2026?", answers: ["Achterberg beat Brandvold"]}
  - {q: "score in the 2025 valdora womens final", answers: ["3-6, 6-2, 6-1"]}
  - {q: "Why was Quiroga banned?", answers: ["pushing an umpire's chair"]}
  - {q: "who coaches quiroga", answers: ["Petrakis"]}
  - {q: "Why isn't Ishikura playing Valdora in 2026?", answers: ["wrist surgery"]}
  - {q: "Where will the new indoor event be held?", answers: ["Tarnholm"]}
  - {q: "Who did Dunmore beat in the Elmstead final?", answers: ["a qualifier, beat Brandvold"]}
  - {q: "What's the capacity of the main court at Valdora?", answers: []}
  - {q: "When was the Elmstead Trophy founded?", answers: []}
  - {q: "How many wild cards does Port Selwyn give out?", answers: []}
  - {q: "how much does the port selwyn runner-up get paid", answers: []}
  - {q: "What is the doubles entry fee?", answers: []}
  - {q: "ranking points for a semi-finalist", answers: []}
  - {q: "Who won the men's title at Valdora in 2025?", answers: []}
  - {q: "Who won Port Selwyn in 2024?", answers: []}
  - {q: "score in the 2025 elmstead mens final", answers: []}
  - {q: "Who is the women's number one?", answers: []}
  - {q: "who coaches achterberg", answers: []}
  - {q: "Why was Dunmore suspended?", answers: []}
  - {q: "How cold does it have to be for play to stop?", answers: []}
  - {q: "How much is a main court ticket?", answers: []}
  - {q: "Tarnholm singles draw size", answers: []}
  - {q: "What is the fine for betting on a match?", answers: []}
  - {q: "How often are the balls changed?", answers: []}
  - {q: "Who sponsors the Valdora Classic?", answers: []}
  - {q: "What's my ranking?", answers: []}
  - {q: "which row are my seats in", answers: []}
  - {q: "When does my licence run out?", answers: []}
  - {q: "How do I unblock a sink?", answers: []}
  - {q: "chemical symbol for tin", answers: []}
  - {q: "What wine goes with mushroom risotto?", answers: []}
verdicts:
  - {q: "Is coaching allowed during a match?", verdict: "yes"}
  - {q: "Do doubles use no-ad scoring?", verdict: "yes"}
  - {q: "Is it true that players can't bet on tennis?", verdict: "yes"}
  - {q: "do women get the same prize money as men", verdict: "yes"}
  - {q: "Does Port Selwyn's main court have a roof?", verdict: "yes"}
  - {q: "Is there wheelchair tennis at Valdora?", verdict: "yes"}
  - {q: "Is Elmstead played on grass?", verdict: "yes"}
  - {q: "Do I need a licence to compete?", verdict: "yes"}
  - {q: "We're coming with our five-year-old. Does she get in free?", verdict: "yes"}
  - {q: "can i bring a picnic", verdict: "yes"}
  - {q: "Do I get my money back if the whole day is rained off?", verdict: "yes"}
  - {q: "Did Achterberg beat Brandvold in the 2026 Port Selwyn final?", verdict: "yes"}
  - {q: "Did Ishikura win Valdora in 2025?", verdict: "yes"}
  - {q: "Has Moravec won a title at Port Selwyn?", verdict: "yes"}
  - {q: "Is Quiroga allowed to play again?", verdict: "yes"}
  - {q: "Will there be a championship in Tarnholm?", verdict: "yes"}
  - {q: "Are singles matches best of five?", verdict: "no"}
  - {q: "Can a player take a medical time-out for cramp?", verdict: "no"}
  - {q: "can i wear my smart watch in a match", verdict: "no"}
  - {q: "Can players challenge line calls at Port Selwyn?", verdict: "no"}
  - {q: "Does Valdora have floodlights?", verdict: "no"}
  - {q: "Can a 13-year-old play on the circuit?", verdict: "no"}
  - {q: "Does a ground pass get me onto the main court?", verdict: "no"}
  - {q: "Is it true that you can't re-enter after leaving the grounds?", verdict: "no"}
  - {q: "Is Brandvold still number one?", verdict: "no"}
  - {q: "Did Achterberg beat Brandvold in the 2025 Port Selwyn final?", verdict: "no"}
  - {q: "Did Moravec beat Ishikura in the 2025 Valdora final?", verdict: "no"}
  - {q: "Is Quiroga suspended?", verdict: "no"}
  - {q: "Are Tarnholm tickets on sale?", verdict: "no"}
  - {q: "Will Elmstead switch to hard courts?", verdict: "no"}
  - {q: "Will Ishikura play the 2026 Valdora Classic?", verdict: "no"}
  - {q: "Will Brandvold retire this year?", verdict: null}
  - {q: "Will there be a legends exhibition at Elmstead in 2026?", verdict: null}
  - {q: "Does Elmstead's main court have a roof?", verdict: null}
  - {q: "Is there a wheelchair draw at Port Selwyn?", verdict: null}
  - {q: "Are line calls electronic at Elmstead?", verdict: null}
  - {q: "Can I watch the matches on TV in Brazil?", verdict: null}
  - {q: "Are umbrellas allowed in the grounds?", verdict: null}
  - {q: "Did Ishikura win Valdora in 2024?", verdict: null}
  - {q: "Has Dunmore ever beaten Achterberg?", verdict: null}
  - {q: "Is Moravec left-handed?", verdict: null}
  - {q: "Has my entry been accepted?", verdict: null}
  - {q: "Is it true that ball crew don't get free meals?", verdict: null}
  - {q: "Is there parking at Valdora?", verdict: null}
  - {q: "Does honey go off?", verdict: null}
  - {q: "Is Python older than Java?", verdict: null}
  - {q: "are there volcanoes on mars", verdict: null}
