documents:
  - title: Prescriptions at Thistlewell Pharmacy
    text: |
      # Prescriptions

      ## Ordering a repeat

      1. Open the Thistlewell app and tap My Medicines.
      2. Tick the items you are running low on.
      3. Choose collection or delivery and send the request.

      Allow **four working days** for your surgery to approve it and for us to prepare it. We text you when it is ready. We cannot take repeat orders over the phone.

      ## Moving from another pharmacy

      1. Fill in a nomination form at any counter or online.
      2. Give us the name of your surgery.
      3. Wait for our welcome message before you next order.

      ## Collecting

      We keep a prepared prescription on the shelf for 28 days. A friend or relative can collect for you if they can confirm your address. Anyone collecting a controlled drug must show photo ID.

      ## Delivery

      Home delivery costs £3.25 and is free for people aged 70 or over. Our vans cover addresses within six miles of a branch. We deliver refrigerated medicines such as insulin in cool packs. Controlled drugs are never delivered.
  - title: Clinics and vaccinations
    text: |
      # Health services

      | Service | Price | Appointment length | Minimum age |
      |---|---|---|---|
      | Flu jab | £17.50 | 10 minutes | 12 years |
      | Earwax removal | £58 | 40 minutes | 18 years |
      | Cholesterol test | £22 | 20 minutes | 18 years |
      | Travel consultation | £26 | 30 minutes | 2 years |

      Blood pressure checks are free and need no appointment. We do not offer eye tests.

      ## Booking

      1. Pick a service on [our clinic page](https://thistlewell.example/clinics).
      2. Select a branch and a time.
      3. Answer the health questionnaire and confirm.

      You can cancel without charge up to 24 hours beforehand. A missed appointment costs £10.

      ## Travel clinic

      Come at least six weeks before you leave. We stock a range of vaccines, including typhoid, rabies and hepatitis A. They are charged on top of the consultation. Yellow fever vaccine is given only at Market Cross.

      ## Stopping smoking

      The programme runs for twelve weeks and includes a weekly chat with an adviser. It is free to join.
  - title: Our branches
    text: |
      ## Market Cross

      Our largest shop is at 14 Corn Street. It is open from 8 am to 10 pm, seven days a week. There are two private consulting rooms and a hearing loop. It has no car park.

      ## Ashby Vale

      You will find it beside the health centre on Orchard Road. It opens from 9 am to 6 pm on weekdays and until 1 pm on Saturdays, and it is closed on Sundays. Customers can park free for 45 minutes. A locker outside lets you pick up prescriptions around the clock.

      ## Kelder Station

      This small branch is on the concourse opposite platform 2. It opens on weekdays only, from 6.30 am to 8 pm. It takes cards only, not cash. Passport photos are available for £9.
  - title: Thistle Card
    text: |
      The Thistle Card is free to anyone aged 16 or over. You earn three points for every pound you spend, and each point is worth a penny. Points are not given on prescriptions or infant formula. They expire if the card goes unused for 18 months.

      Parents of children under four can join Little Thistles for double points on nappies and wipes. Members over 60 get 10% off own-brand products on Wednesdays.

      If you lose your card, freeze it in the app and ask for a new one at any till. Your points move across within 48 hours. We never sell members' data.
  - title: Returns, disposal and online orders
    text: |
      Unopened toiletries and electrical goods can be returned within 35 days with a receipt. For safety reasons, medicines cannot be refunded once they have left the shop, unless we made a mistake.

      Bring unwanted or out-of-date medicines to any counter and we will destroy them free of charge. Never flush them away. We also recycle empty inhalers. We cannot accept used needles, which your council will collect.

      Online shop orders are posted free when you spend £30 or more. We post within the UK only. The website takes several kinds of payment, including Visa, Mastercard and Apple Pay. We sell no more than two packs of paracetamol in one purchase.

      For anything else, call customer care on 0808 555 0177, Monday to Saturday.
news:
  - {title: "New superintendent", date: "2025-01-27", text: "Thistlewell has named Rahimi as its superintendent pharmacist. He has worked for the chain for eleven years."}
  - {title: "Ashby Vale closed", date: "2025-03-18", text: "The Ashby Vale branch is closed after a storm brought down part of its roof. Prescriptions are being sent to Market Cross."}
  - {title: "Ashby Vale reopens", date: "2025-06-02", text: "The Ashby Vale branch has reopened with its usual hours. The repairs cost £210,000."}
  - {title: "Free sunscreen", date: "2025-07-01", text: "Thistlewell is giving free sunscreen to primary schools during July 2025. About 40 schools have signed up."}
  - {title: "Pellow Chemists bought", date: "2025-09-16", text: "Thistlewell has bought Pellow Chemists for £23 million. The deal takes the chain to 74 branches."}
  - {title: "Cough syrup recalled", date: "2025-11-12", text: "Thistlewell is recalling batch K417 of its Honey Cough Syrup because the measuring cup has the wrong markings. Customers can return it for a full refund."}
  - {title: "Recall reminder", date: "2025-11-20", text: "Thistlewell is recalling batch K417 of its Honey Cough Syrup because the measuring cup has the wrong markings. Customers can return it to any branch for a full refund. No other batch is affected."}
  - {title: "Superintendent steps down", date: "2026-01-26", text: "Gallacher is the new superintendent pharmacist at Thistlewell. She succeeds Rahimi, who has left to teach."}
  - {title: "Loyalty scheme is safe", date: "2026-02-18", text: "Thistlewell has denied rumours that it will scrap the Thistle Card, and says the scheme is here to stay. A trade paper's suggestion that the chain might try drone deliveries is unconfirmed."}
  - {title: "All-night pharmacy planned", date: "2026-03-23", text: "Thistlewell will open its first 24-hour branch at Norbeck Hospital in December 2026. It will create 30 jobs. Building work has not begun."}
questions:
  - {q: "How do I reorder my regular tablets?", answers: ["tap My Medicines"], steps: true}
  - {q: "how to transfer my prescriptions to you", answers: ["Fill in a nomination form"], steps: true}
  - {q: "How do I make a clinic appointment?", answers: ["Pick a service on"], steps: true}
  - {q: "How do I get rid of old pills?", answers: ["Bring unwanted or out-of-date medicines"]}
  - {q: "I've lost my loyalty card", answers: ["freeze it in the app"]}
  - {q: "how long does a repeat perscription take", answers: ["four working days"]}
  - {q: "I'm away for a bit. How long will you hold my prescription?", answers: ["for 28 days"]}
  - {q: "prescription home delivery charge", answers: ["£3.25"]}
  - {q: "how far do your vans go", answers: ["within six miles"]}
  - {q: "How much is a flu vaccine?", answers: ["£17.50"]}
  - {q: "how long does earwax removal take", answers: ["40 minutes"]}
  - {q: "What does a cholesterol check cost?", answers: ["£22"]}
  - {q: "no-show fee", answers: ["missed appointment costs £10"]}
  - {q: "How far ahead of my trip should I come for jabs?", answers: ["six weeks before"]}
  - {q: "Where can I get the yellow fever vaccine?", answers: ["only at Market Cross"]}
  - {q: "market cross opening hours", answers: ["8 am to 10 pm"]}
  - {q: "How long can I park at Ashby Vale?", answers: ["45 minutes"]}
  - {q: "Where in Kelder Station is the pharmacy?", answers: ["opposite platform 2"]}
  - {q: "how many points per pound", answers: ["three points for every pound"]}
  - {q: "When do points run out?", answers: ["unused for 18 months"]}
  - {q: "How long do I have to bring back an unopened hairdryer?", answers: ["within 35 days"]}
  - {q: "customer service number", answers: ["0808 555 0177"]}
  - {q: "Who is the superintendent pharmacist?", answers: ["Gallacher"]}
  - {q: "Which batch of cough syrup was recalled?", answers: ["K417"]}
  - {q: "what was wrong with the cough medicine", answers: ["wrong markings"]}
  - {q: "How many shops does Thistlewell have?", answers: ["74 branches"]}
  - {q: "who bought pellow chemists", answers: ["Thistlewell has bought Pellow"]}
  - {q: "When does the 24-hour pharmacy open?", answers: ["December 2026"]}
  - {q: "Why did Ashby Vale shut in 2025?", answers: ["storm brought down"]}
  - {q: "How much did the Ashby Vale roof repairs cost?", answers: ["£210,000"]}
  - {q: "How much is a shingles vaccine?", answers: []}
  - {q: "What does the rabies jab cost?", answers: []}
  - {q: "how long does a diabetes test take", answers: []}
  - {q: "How long can I park at Kelder Station?", answers: []}
  - {q: "How many consulting rooms does Ashby Vale have?", answers: []}
  - {q: "westholme branch opening hours", answers: []}
  - {q: "What's the phone number of the Market Cross branch?", answers: []}
  - {q: "How do I close a Thistle Card account?", answers: []}
  - {q: "What is the postage on online shop orders under £30?", answers: []}
  - {q: "How many packs of ibuprofen can I buy at once?", answers: []}
  - {q: "What's the dose of Honey Cough Syrup for a child?", answers: []}
  - {q: "Which batch of sunscreen was recalled?", answers: []}
  - {q: "Who is Thistlewell's chief executive?", answers: []}
  - {q: "Who founded Pellow Chemists?", answers: []}
  - {q: "How much will the Norbeck branch cost to build?", answers: []}
  - {q: "Why did Market Cross close in 2025?", answers: []}
  - {q: "What discount do students get?", answers: []}
  - {q: "how long is the weight loss programme", answers: []}
  - {q: "How many points are on my card?", answers: []}
  - {q: "what time is my appointment", answers: []}
  - {q: "Which medicines did my doctor send over?", answers: []}
  - {q: "How do I change a bike tyre?", answers: []}
  - {q: "tallest mountain in Africa", answers: []}
  - {q: "When did the Berlin Wall fall?", answers: []}
verdicts:
  - {q: "Can my sister pick up my prescription?", verdict: "yes"}
  - {q: "do you deliver insulin", verdict: "yes"}
  - {q: "My mum is 78. Is prescription delivery free for her?", verdict: "yes"}
  - {q: "Do I need ID to collect a controlled drug?", verdict: "yes"}
  - {q: "Can I just walk in for a blood pressure check?", verdict: "yes"}
  - {q: "Do you do typhoid jabs?", verdict: "yes"}
  - {q: "Is Market Cross open on Sundays?", verdict: "yes"}
  - {q: "Can I get passport photos at Kelder Station?", verdict: "yes"}
  - {q: "Is it true that you don't take used needles?", verdict: "yes"}
  - {q: "Is it true that prescriptions don't earn points?", verdict: "yes"}
  - {q: "do you recycle inhalers", verdict: "yes"}
  - {q: "Does the website accept Apple Pay?", verdict: "yes"}
  - {q: "Has Ashby Vale reopened?", verdict: "yes"}
  - {q: "Did Thistlewell take over Pellow Chemists?", verdict: "yes"}
  - {q: "Can I get a refund on the recalled syrup?", verdict: "yes"}
  - {q: "Will Thistlewell open a 24-hour branch?", verdict: "yes"}
  - {q: "Will the Norbeck branch create jobs?", verdict: "yes"}
  - {q: "Can I phone in a repeat order?", verdict: "no"}
  - {q: "Do you deliver controlled drugs?", verdict: "no"}
  - {q: "Can my eight-year-old have the flu jab with you?", verdict: "no"}
  - {q: "do you do eye tests", verdict: "no"}
  - {q: "Can I get the yellow fever vaccine at Ashby Vale?", verdict: "no"}
  - {q: "Does Market Cross have a car park?", verdict: "no"}
  - {q: "Can I pay cash at Kelder Station?", verdict: "no"}
  - {q: "Is Ashby Vale open on Sunday?", verdict: "no"}
  - {q: "Do you post to Ireland?", verdict: "no"}
  - {q: "Can I buy four packs of paracetamol in one go?", verdict: "no"}
  - {q: "Is Rahimi still the superintendent pharmacist?", verdict: "no"}
  - {q: "Did Pellow Chemists buy Thistlewell?", verdict: "no"}
  - {q: "Is cough syrup batch K520 part of the recall?", verdict: "no"}
  - {q: "Will the Thistle Card be scrapped?", verdict: "no"}
  - {q: "Will Thistlewell deliver by drone?", verdict: null}
  - {q: "Will schools get free sunscreen in July 2026?", verdict: null}
  - {q: "Do you stock the cholera vaccine?", verdict: null}
  - {q: "Does the website accept PayPal?", verdict: null}
  - {q: "Is there a hearing loop at Ashby Vale?", verdict: null}
  - {q: "Does Market Cross have a prescription locker?", verdict: null}
  - {q: "Can I get passport photos at Market Cross?", verdict: null}
  - {q: "Is my prescription ready?", verdict: null}
  - {q: "Do you dispense prescriptions for pets?", verdict: null}
  - {q: "Do I have to fast before the cholesterol test?", verdict: null}
  - {q: "Is it true that you don't do hearing tests?", verdict: null}
  - {q: "Is the Honey Cough Syrup safe in pregnancy?", verdict: null}
  - {q: "Did Thistlewell buy another chain in 2024?", verdict: null}
  - {q: "Is a violin smaller than a viola?", verdict: null}
  - {q: "does it snow in Cairo", verdict: null}
  - {q: "Can a pawn move backwards in chess?", verdict: null}
