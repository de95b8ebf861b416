documents:
  - title: Our tariffs
    text: |
      # Fenlight Energy tariffs

      We supply homes only, not businesses. All our electricity is matched with wind and solar generation.

      | Tariff | Electricity per kWh | Daily standing charge | Exit fee |
      |---|---|---|---|
      | Anchor | 24.6p | 51p | £60 per fuel |
      | Drift | 26.9p | 48p | None |
      | Owl | 29.3p by day, 8.4p off-peak | 55p | £35 |

      ## Anchor

      Your rates are fixed for 18 months. It includes a free annual boiler check. We write to you 49 days before the fix ends, and you move to Drift if you do nothing.

      ## Drift

      Rates can go up or down, and we review them every quarter. You get 30 days' notice of any increase. It is the only tariff open to prepayment customers.

      ## Owl

      This one is designed for people who charge a car at home. Cheap hours run from **12.30 am to 5.30 am** every night and apply to the whole house. You must have a smart meter. It covers electricity only.
  - title: Bills and payments
    text: |
      Bills are issued on the 6th of each month and must be paid within 14 days. They arrive by email unless you ask for paper, which costs £1.50 a bill. Braille and large-print bills are free.

      You can pay by Direct Debit, debit card or bank transfer, and there are other options in the app. We do not accept American Express. Paying by Direct Debit earns a discount of £4 a month. A late payment adds a £12 charge to your next bill.

      If your account is in credit, you can ask for the money back by tapping Balance and then Refund in the app. We need a meter reading from the last four weeks first. The money takes up to seven working days to arrive.

      If you are struggling to pay, call our support team on 0808 555 0142. The Warm Hearth Fund gives grants of up to £400 to households in arrears, and these never have to be repaid. We never disconnect pensioners.
  - title: Meters
    text: |
      # Meters

      ## Sending a reading

      1. Write down the digits from left to right, ignoring any in red.
      2. Open the Fenlight app and tap Readings.
      3. Type in the number and press Send.

      Without a reading we estimate your use from the same month last year.

      ## Smart meters

      Installation is free and takes about 90 minutes. Someone over 18 must be at home. Your power will be off for roughly half an hour. Tenants who pay the bill do not need their landlord's permission. Missing an appointment costs £30.

      ### If the display goes blank

      1. Plug the display in within three metres of the meter.
      2. Hold the round button on the back for ten seconds.
      3. Wait until the signal bars appear.

      ## Prepayment meters

      The smallest top-up is £5. If you run out, the electricity meter offers £15 of emergency credit. A lost key is replaced free the first time.
  - title: Joining and moving home
    text: |
      ## Switching to us

      A switch takes five working days, and your supply is not interrupted. We tell your old supplier for you. There is a cooling-off period of 14 days. Refer a friend and you each receive £45 once their first bill is paid.

      ## Moving out

      1. Give us your moving date at least two days ahead.
      2. Photograph your meters on the day you leave.
      3. Upload the photos with a forwarding address.

      The final bill follows within six weeks. You can take an Anchor tariff to your new home without paying the exit fee.

      ## Selling your solar power

      We pay 13p for each kWh that you export. Your panels must have a capacity of no more than 10 kW. Export payments are made twice a year, in April and October.
  - title: Emergencies and complaints
    text: |
      # When something goes wrong

      **If you smell gas**, open the windows, leave the house and ring the gas emergency line on 0808 555 0199. Do not touch light switches.

      Power cuts are handled by the network operator, Eastmarch Grid, on 0808 555 0105. People who rely on medical equipment can join our free Priority Register for advance warning of planned work.

      ## Complaints

      Write to [our resolutions team](https://fenlight.example/complaints) and we will reply within three working days. If the matter is still unresolved after eight weeks, you may go to the ombudsman. Our general phone lines are open from 8 am to 6 pm on weekdays and are closed at weekends.
news:
  - {title: "Gas price rises", date: "2025-04-01", text: "Fenlight has raised the Drift gas rate to 6.4p per kWh. It blamed wholesale costs."}
  - {title: "Owl paused", date: "2025-05-13", text: "The Owl tariff is closed to new customers while Fenlight replaces its billing system. Existing customers are unaffected."}
  - {title: "Fenlight buys Copperkettle", date: "2025-07-07", text: "Fenlight has bought its smaller rival Copperkettle Power for £38 million. About 92,000 households move across with their credit balances protected."}
  - {title: "Copperkettle deal done", date: "2025-07-09", text: "Fenlight has bought its smaller rival Copperkettle Power for £38 million, the regulator confirmed. About 92,000 households move across with their credit balances protected."}
  - {title: "Owl is back", date: "2025-09-22", text: "The Owl tariff is open to new customers again. The billing upgrade finished a month late."}
  - {title: "Free Christmas power", date: "2025-12-15", text: "Smart meter customers get four hours of free electricity on Christmas Day 2025. No sign-up is needed."}
  - {title: "Gas up again", date: "2026-01-01", text: "The Drift gas rate is now 6.9p per kWh. Anchor customers see no change."}
  - {title: "Meter maker sued", date: "2026-02-03", text: "Fenlight is suing the manufacturer Voltacre over 11,000 faulty displays. Voltacre rejects the claim."}
  - {title: "Call centre stays", date: "2026-02-26", text: "Fenlight has denied rumours that it will close its Saltby call centre. The chief executive, Marchetti, said the site is staying open. She would not comment on speculation that the firm might start selling broadband."}
  - {title: "Heat pump tariff on the way", date: "2026-03-19", text: "Fenlight will launch a heat pump tariff called Ember in November 2026. Customers cannot sign up yet. The company will also build a wind farm at Gull Ness, due in 2029."}
questions:
  - {q: "whats the standing charge on anchor", answers: ["51p"]}
  - {q: "How much is a unit of electricity on Drift?", answers: ["26.9p"]}
  - {q: "cost of leaving Owl early", answers: ["£35"]}
  - {q: "How long is Anchor locked in for?", answers: ["fixed for 18 months"]}
  - {q: "Just got an EV. When are the off-peak hours on Owl?", answers: ["12.30 am to 5.30 am"]}
  - {q: "what happens when my fixed deal runs out", answers: ["you move to Drift"]}
  - {q: "How much extra is a bill by post?", answers: ["£1.50"]}
  - {q: "penalty for paying late", answers: ["£12 charge"]}
  - {q: "I can't afford my bill this month", answers: ["0808 555 0142", "Warm Hearth Fund"]}
  - {q: "How do I get my credit refunded?", answers: ["tapping Balance and then Refund"]}
  - {q: "how do i submit a meter reading", answers: ["Write down the digits"], steps: true}
  - {q: "My smart meter screen is blank, how do I fix it?", answers: ["Plug the display in"], steps: true}
  - {q: "What do I need to do when I move out?", answers: ["Give us your moving date"], steps: true}
  - {q: "how do I make a complaint", answers: ["our resolutions team"]}
  - {q: "how long does fitting a smart meter take", answers: ["about 90 minutes"]}
  - {q: "minimum top up", answers: ["smallest top-up is £5"]}
  - {q: "How long does it take to swich to you?", answers: ["five working days"]}
  - {q: "What do I get for recommending a mate?", answers: ["£45"]}
  - {q: "solar export rate", answers: ["13p for each kWh"]}
  - {q: "there's a smell of gas in my kitchen", answers: ["0808 555 0199"]}
  - {q: "Who do I ring in a blackout?", answers: ["0808 555 0105"]}
  - {q: "when can I phone you", answers: ["8 am to 6 pm"]}
  - {q: "What is the gas price on Drift?", answers: ["now 6.9p"]}
  - {q: "who took over copperkettle", answers: ["Fenlight has bought its smaller rival"]}
  - {q: "How many Copperkettle customers were transferred?", answers: ["92,000"]}
  - {q: "Why is Fenlight taking Voltacre to court?", answers: ["11,000 faulty displays"]}
  - {q: "When does the heat pump tariff start?", answers: ["November 2026"]}
  - {q: "who is the CEO of fenlight", answers: ["Marchetti"]}
  - {q: "Where is the new wind farm going to be?", answers: ["Gull Ness"]}
  - {q: "Why was Owl paused in 2025?", answers: ["replaces its billing system"]}
  - {q: "What is the gas price on Anchor?", answers: []}
  - {q: "whats the standing charge on ember", answers: []}
  - {q: "When are the cheap hours on the heat pump tariff?", answers: []}
  - {q: "maximum top up", answers: []}
  - {q: "How much emergency credit is there on a gas meter?", answers: []}
  - {q: "How do I have a smart meter removed?", answers: []}
  - {q: "What does it cost to move my meter to another wall?", answers: []}
  - {q: "How much do you charge to install solar panels?", answers: []}
  - {q: "what does a second replacement key cost", answers: []}
  - {q: "What was the Drift gas rate in 2023?", answers: []}
  - {q: "Who is the chief executive of Voltacre?", answers: []}
  - {q: "How much is Fenlight claiming in damages?", answers: []}
  - {q: "How many turbines will Gull Ness have?", answers: []}
  - {q: "Why did the regulator fine Fenlight?", answers: []}
  - {q: "how many people work at the saltby call centre", answers: []}
  - {q: "How do I change my Direct Debit date?", answers: []}
  - {q: "compensation for a power cut lasting two days", answers: []}
  - {q: "What interest do you pay on credit balances?", answers: []}
  - {q: "What's my balance?", answers: []}
  - {q: "which tariff am i on", answers: []}
  - {q: "What time is my engineer coming tomorrow?", answers: []}
  - {q: "How many strings does a cello have?", answers: []}
  - {q: "teach a puppy to sit", answers: []}
  - {q: "Who wrote Moby-Dick?", answers: []}
verdicts:
  - {q: "Can I leave Drift without a fee?", verdict: "yes"}
  - {q: "Does Anchor come with a boiler check?", verdict: "yes"}
  - {q: "do i need a smart meter for owl", verdict: "yes"}
  - {q: "Does Owl's night rate apply to the whole house?", verdict: "yes"}
  - {q: "Is it cheaper to pay by Direct Debit?", verdict: "yes"}
  - {q: "My father is blind. Can he have bills in Braille?", verdict: "yes"}
  - {q: "Is it true that you don't accept American Express?", verdict: "yes"}
  - {q: "Is smart meter installation free?", verdict: "yes"}
  - {q: "Can I keep Anchor when I move house?", verdict: "yes"}
  - {q: "Do you pay for exported solar power?", verdict: "yes"}
  - {q: "Is there a cooling-off period?", verdict: "yes"}
  - {q: "Can new customers join Owl?", verdict: "yes"}
  - {q: "Did Fenlight buy Copperkettle Power?", verdict: "yes"}
  - {q: "Has the Drift gas rate gone up twice?", verdict: "yes"}
  - {q: "Is Fenlight suing Voltacre?", verdict: "yes"}
  - {q: "Will Fenlight offer a heat pump tariff?", verdict: "yes"}
  - {q: "Will there be a wind farm at Gull Ness?", verdict: "yes"}
  - {q: "Do you supply businesses?", verdict: "no"}
  - {q: "I'm on a prepayment meter. Can I get Anchor?", verdict: "no"}
  - {q: "Does Owl include gas?", verdict: "no"}
  - {q: "Is Anchor fixed for three years?", verdict: "no"}
  - {q: "are ordinary paper bills free", verdict: "no"}
  - {q: "Do I have to pay back a Warm Hearth grant?", verdict: "no"}
  - {q: "I rent and pay the bills. Does my landlord have to agree to a smart meter?", verdict: "no"}
  - {q: "Does my power go off when I switch supplier to you?", verdict: "no"}
  - {q: "Are your general phone lines open on Saturday?", verdict: "no"}
  - {q: "Are export payments made monthly?", verdict: "no"}
  - {q: "Is gas on Drift still 6.4p?", verdict: "no"}
  - {q: "Did Copperkettle take over Fenlight?", verdict: "no"}
  - {q: "Can I sign up for Ember today?", verdict: "no"}
  - {q: "Will the Saltby call centre close?", verdict: "no"}
  - {q: "Will Fenlight start selling broadband?", verdict: null}
  - {q: "Will there be free electricity on Christmas Day 2026?", verdict: null}
  - {q: "Can I pay with Apple Pay?", verdict: null}
  - {q: "Does Ember require a smart meter?", verdict: null}
  - {q: "Do you install car chargers?", verdict: null}
  - {q: "Do you fit smart meters in the evening?", verdict: null}
  - {q: "Is my account in credit?", verdict: null}
  - {q: "Has my switch gone through?", verdict: null}
  - {q: "Is your gas carbon offset?", verdict: null}
  - {q: "Can I get bills in Welsh?", verdict: null}
  - {q: "Is it true that you don't run credit checks?", verdict: null}
  - {q: "Did Fenlight raise gas prices in 2024?", verdict: null}
  - {q: "Is there a limit on how many friends I can refer?", verdict: null}
  - {q: "Are bats mammals?", verdict: null}
  - {q: "Did the Romans play chess?", verdict: null}
  - {q: "is sourdough gluten free", verdict: null}
