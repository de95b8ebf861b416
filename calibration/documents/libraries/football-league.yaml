documents:
  - title: Match tickets at Marlbeck Rovers
    text: |
      # Match tickets

      Marlbeck Rovers play their home games in the Northvale League at Tannery Park, which holds 11,400 people. These prices apply to men's first-team league matches.

      | Stand | Adult | Concession | Under 16 |
      |---|---|---|---|
      | Main Stand | £27 | £19 | £9 |
      | Canal End | £21 | £15 | £6 |
      | Orchard Stand | £23 | £17 | £4 |

      Concessions are for over-65s and full-time students. Tickets bought on the day cost £3 more. Children under 14 must come with an adult.

      ## Buying online

      1. Sign in at [the ticket site](https://tickets.marlbeck.example) with your supporter number.
      2. Pick a fixture and choose your seats on the map.
      3. Pay, then add the ticket to your phone's wallet.

      General sale opens three weeks before each game. Each supporter may buy up to six tickets. Posting paper tickets costs £1.75 an order.

      ## Postponements and refunds

      If a game is postponed, your ticket is valid for the new date. Should you be unable to make that date, ask for a refund within ten days of its announcement. We do not give refunds for a change of mind. Reselling tickets for profit leads to a two-year ban.

      ## Ticket office

      You will find it beside Gate 2. It opens from 10am to 4pm on weekdays, and from 11am on Saturday matchdays. It is closed on Sundays. The number is 01632 960255.
  - title: Season tickets and memberships
    text: |
      # Season tickets

      A season ticket covers all 21 home league games. Cup ties are not included. You can spread the cost over eight interest-free instalments. A lost card is replaced for £7.50.

      ## Passing your seat to a friend

      1. Open **My Games** in your account.
      2. Select the match and tap Forward.
      3. Enter your friend's email address at least three hours before kick-off.

      You may do this five times a season.

      # Memberships

      ## Amber

      It costs £30 a season. Members can buy home tickets a week before general sale and get 10% off in the club shop. The welcome pack contains a scarf and a pin badge.

      ## Amber Plus

      It costs £65 a season. Members can buy home tickets a fortnight before general sale and get 15% off in the club shop. They are also invited to one open training session each year.

      ## Young Otters

      Our junior club is for children aged 12 and under only. It costs £12 a season. Every member receives a birthday card and is entered in the draw to be a matchday mascot.
  - title: Visiting Tannery Park
    text: |
      Turnstiles open 90 minutes before kick-off. The ground is a twelve-minute walk from Marlbeck Central station, and the number 8 bus stops outside the Main Stand. There is no general parking at the stadium. Drivers should use the Cattle Market car park, which charges £5 on matchdays.

      The Canal End is our only standing terrace, and it has no roof. The Orchard Stand is the family area, where alcohol is not sold and baby changing is available. The Main Stand has a licensed bar and padded seats. Visiting supporters sit in the Railway Stand and enter through Gate 9.

      The whole ground is cashless. Bags must be no larger than A4, and all of them are searched. You may bring your own sandwiches and soft drinks in plastic bottles. Flares, glass and drones are forbidden. Smoking and vaping are not allowed anywhere inside, and you cannot leave at half-time and come back in.

      If you hear abusive language, text your row and seat to 07700 900312 and a steward will deal with it discreetly.
  - title: Disabled supporters
    text: |
      ## Seats and spaces

      There are 46 wheelchair spaces, on raised platforms in the Main and Orchard stands. A personal assistant is admitted free of charge. Fourteen Blue Badge bays behind the club shop can be reserved through the access officer.

      ## On the day

      Audio commentary headsets can be borrowed from main reception. A sensory room overlooks the pitch and takes three families per match. Assistance dogs are welcome, and we will provide a water bowl. Accessible toilets are opened with a RADAR key.

      ## Registering

      1. Download the access form from our website.
      2. Attach a benefit award letter or a note from your doctor.
      3. Send both to access@marlbeck.example.

      Registration lasts for three seasons.
  - title: Away games and hospitality
    text: |
      # Following Rovers away

      Away tickets are sold in order of loyalty points. You earn 10 points for each home game and 25 for each away game. Official coaches leave from the Old Mill forecourt. A return seat is £18, whatever the distance. Alcohol is not permitted on the coaches.

      ## Booking a coach seat

      1. Buy your match ticket first.
      2. Choose **Add travel** on the confirmation page.
      3. Give us a mobile number in case the departure time changes.

      # Hospitality

      ## The Founders' Suite

      A place costs £110 per person and includes a three-course lunch. A former player hosts a question-and-answer session before the game. Guests must wear a collared shirt, and replica kits are not allowed. One parking space is provided for every four guests.

      ## The Dugout Lounge

      A place costs £58 per person and includes a pie, a pint and a programme. The room stays open for an hour after the final whistle, with the day's other results on the big screens.

      ## Making a hospitality booking

      Both rooms sell out quickly for the derby, so book early. We take a deposit of a quarter of the price, and the balance is due a month before the match. Tell us about any allergies when you book. Visiting supporters are welcome as guests, but may not wear their club's colours. Your host will meet you at main reception and show you to your table.
news:
  - {title: "Canal End shut for repairs", date: "2025-07-21", text: "The Canal End is closed after inspectors found cracks in the terrace steps. Its season ticket holders will be moved to the Main Stand at no cost."}
  - {title: "Rovers sign Okafor", date: "2025-08-04", text: "Marlbeck Rovers have signed striker Okafor from Dunsley Town for £340,000. He has agreed a three-year contract. He will wear the number 19 shirt."}
  - {title: "Okafor deal confirmed", date: "2025-08-05", text: "Marlbeck Rovers have signed the striker Okafor from Dunsley Town for £340,000. The 23-year-old has agreed a three-year contract. He trained with the squad this morning."}
  - {title: "Derby defeat", date: "2025-10-18", text: "Eskford United beat Marlbeck Rovers 3-0 in the league at Eskford on Saturday. Rovers defender Mulvey was sent off before half-time. It was a fifth defeat in a row."}
  - {title: "Hartigan sacked", date: "2025-10-21", text: "Rovers have sacked manager Hartigan after two years in charge. Youth coach Pell takes over as caretaker manager."}
  - {title: "Sorensen is the new boss", date: "2025-11-10", text: "Sorensen has been appointed manager of Marlbeck Rovers on a contract to June 2028. Pell returns to the academy after three games as caretaker."}
  - {title: "Canal End reopens", date: "2025-12-13", text: "The Canal End reopened today with new steps and crush barriers. The work cost £210,000. The board is also considering putting a roof on it, but nothing has been approved."}
  - {title: "Baptiste leaves for Wexcombe", date: "2026-01-16", text: "Rovers have sold winger Baptiste to Wexcombe City for a club-record £900,000. He scored 31 goals in four seasons at Tannery Park."}
  - {title: "Captain is staying", date: "2026-01-27", text: "The club has denied reports that its captain, goalkeeper Novak, is joining Eskford United. The chair said that no bid has been received and that Novak is not leaving."}
  - {title: "Rovers reach cup semi-final", date: "2026-02-24", text: "Marlbeck Rovers beat Harrowgill Athletic 2-1 in the County Cup quarter-final. Okafor scored both Rovers goals, the second in the 88th minute. A crowd of 9,862 watched at Tannery Park. Rovers will face Dunsley Town in the semi-final on 7 April."}
questions:
  - {q: "how much is an adult ticket in the main stand", answers: ["£27"]}
  - {q: "Kids' price for the Orchard Stand?", answers: ["£17"]}
  - {q: "What does a concession cost in the Canal End?", answers: ["£15"]}
  - {q: "stadium capacity", answers: ["11,400"]}
  - {q: "who qualifies for concession prices", answers: ["over-65s and full-time students"]}
  - {q: "How do I buy tickets on the website?", answers: ["Sign in at the ticket site", "Pick a fixture"], steps: true}
  - {q: "I can't make Saturday. How do I give my season ticket seat to a mate?", answers: ["Open My Games", "tap Forward"], steps: true}
  - {q: "how do i register as a disabled suporter", answers: ["Download the access form"], steps: true}
  - {q: "How do I get a place on the away coach?", answers: ["Choose Add travel"], steps: true}
  - {q: "how do I report someone shouting abuse", answers: ["07700 900312"]}
  - {q: "the match was called off, what happens to my ticket", answers: ["valid for the new date", "ask for a refund within ten days"]}
  - {q: "I've lost my season card", answers: ["replaced for £7.50"]}
  - {q: "How much is Amber Plus?", answers: ["£65 a season"]}
  - {q: "what shop discount do standard Amber members get", answers: ["10% off"]}
  - {q: "What time do the gates open?", answers: ["90 minutes before kick-off"]}
  - {q: "We're driving over for the game. Where should we park?", answers: ["Cattle Market car park"]}
  - {q: "which entrance do away fans use", answers: ["Gate 9"]}
  - {q: "how big a bag can i take in", answers: ["no larger than A4"]}
  - {q: "What's the dress code in the Founders' Suite?", answers: ["collared shirt"]}
  - {q: "where do the away coaches go from", answers: ["Old Mill forecourt"]}
  - {q: "ticket office phone number", answers: ["01632 960255"]}
  - {q: "How many tickets can I buy for one game?", answers: ["up to six tickets"]}
  - {q: "Who is the Rovers manager?", answers: ["Sorensen has been appointed"]}
  - {q: "how much did we pay for okafor", answers: ["£340,000"]}
  - {q: "What was the score against Eskford?", answers: ["3-0"]}
  - {q: "who got a red card in the derby", answers: ["Mulvey was sent off"]}
  - {q: "Which club did Baptiste go to?", answers: ["to Wexcombe City"]}
  - {q: "Who scored for Rovers against Harrowgill?", answers: ["Okafor scored both"]}
  - {q: "who have we got in the semi final", answers: ["will face Dunsley Town"]}
  - {q: "What was the attendance at the quarter-final?", answers: ["9,862"]}
  - {q: "How much is an adult ticket in the Railway Stand?", answers: []}
  - {q: "how much is an adult season ticket", answers: []}
  - {q: "What do tickets for the women's team cost?", answers: []}
  - {q: "What's the dress code in the Dugout Lounge?", answers: []}
  - {q: "what shop discount do Young Otters get", answers: []}
  - {q: "How much is Amber Platinum membership?", answers: []}
  - {q: "How do I cancel a coach booking?", answers: []}
  - {q: "what time does the club shop open", answers: []}
  - {q: "How many people does the Canal End hold?", answers: []}
  - {q: "where can I park at Eskford United's ground", answers: []}
  - {q: "Who scored for Harrowgill?", answers: []}
  - {q: "who manages Dunsley Town", answers: []}
  - {q: "What are Okafor's wages?", answers: []}
  - {q: "How long is Baptiste's contract at Wexcombe?", answers: []}
  - {q: "What was the score in the semi-final?", answers: []}
  - {q: "what shirt number does Novak wear", answers: []}
  - {q: "Why did Sorensen resign?", answers: []}
  - {q: "What was the attendance at the Eskford game?", answers: []}
  - {q: "Who won the County Cup in 2024?", answers: []}
  - {q: "how many loyalty points do I have", answers: []}
  - {q: "What's my supporter number?", answers: []}
  - {q: "I ordered on Monday. Where are my tickets?", answers: []}
  - {q: "how do you prune roses", answers: []}
  - {q: "What's the exchange rate for the yen?", answers: []}
  - {q: "best laptop for students", answers: []}
verdicts:
  - {q: "Do full-time students get the concession price?", verdict: "yes"}
  - {q: "can i pay for a season ticket in instalments", verdict: "yes"}
  - {q: "Is it dearer to buy on the day?", verdict: "yes"}
  - {q: "Can I bring my own sandwiches?", verdict: "yes"}
  - {q: "I use a wheelchair. Does my personal assistant get in free?", verdict: "yes"}
  - {q: "is there a sensory room", verdict: "yes"}
  - {q: "Is it true that you don't take cash in the ground?", verdict: "yes"}
  - {q: "Does the Main Stand have a bar?", verdict: "yes"}
  - {q: "Do Amber members get a scarf?", verdict: "yes"}
  - {q: "Is lunch included in the Founders' Suite?", verdict: "yes"}
  - {q: "Is it true that season tickets don't cover cup games?", verdict: "yes"}
  - {q: "Has the Canal End reopened?", verdict: "yes"}
  - {q: "Did Rovers beat Harrowgill?", verdict: "yes"}
  - {q: "was hartigan fired", verdict: "yes"}
  - {q: "Did Okafor come from Dunsley Town?", verdict: "yes"}
  - {q: "Did Wexcombe City buy Baptiste?", verdict: "yes"}
  - {q: "Is Novak the captain?", verdict: "yes"}
  - {q: "Is the ticket office open on Sundays?", verdict: "no"}
  - {q: "My daughter is 11. Can she go to a match without an adult?", verdict: "no"}
  - {q: "can i vape in the stadium", verdict: "no"}
  - {q: "Can I buy a beer in the Orchard Stand?", verdict: "no"}
  - {q: "Does the Canal End have a roof?", verdict: "no"}
  - {q: "Can a 15-year-old join the Young Otters?", verdict: "no"}
  - {q: "can I wear my replica shirt in the founders suite", verdict: "no"}
  - {q: "Is Amber Plus £30 a season?", verdict: "no"}
  - {q: "Did Rovers beat Eskford United in October?", verdict: "no"}
  - {q: "Did Harrowgill knock Rovers out of the County Cup?", verdict: "no"}
  - {q: "Is Pell still in charge of the first team?", verdict: "no"}
  - {q: "Is Novak joining Eskford United?", verdict: "no"}
  - {q: "Is the Canal End closed?", verdict: "no"}
  - {q: "Did Rovers sell Okafor to Dunsley Town?", verdict: "no"}
  - {q: "Is it true that you don't allow assistance dogs?", verdict: "no"}
  - {q: "Can I wear a replica shirt in the Dugout Lounge?", verdict: null}
  - {q: "Is there baby changing in the Main Stand?", verdict: null}
  - {q: "Does the Railway Stand have a roof?", verdict: null}
  - {q: "can i bring an umbrella", verdict: null}
  - {q: "Will the Canal End get a roof next season?", verdict: null}
  - {q: "Will Rovers beat Dunsley Town?", verdict: null}
  - {q: "Did Rovers beat Wexcombe City this season?", verdict: null}
  - {q: "Did Baptiste play in the derby?", verdict: null}
  - {q: "Has Hartigan found a new club?", verdict: null}
  - {q: "Has my season ticket been renewed?", verdict: null}
  - {q: "do I have enough points for an away ticket", verdict: null}
  - {q: "Are there toilets on the away coaches?", verdict: null}
  - {q: "Do you run stadium tours?", verdict: null}
  - {q: "Is it true that you don't sell vegan pies?", verdict: null}
  - {q: "Can I pay for tickets with PayPal?", verdict: null}
  - {q: "Is Eskford United's ground cashless?", verdict: null}
  - {q: "Were Rovers promoted in 2023?", verdict: null}
  - {q: "Is Venus bigger than Mars?", verdict: null}
