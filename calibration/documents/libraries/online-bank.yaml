documents:
  - title: Current accounts at Tolliver Bank
    text: |
      # Choosing an account

      Tolliver is an app-based bank with no branches. To join, you must be at least 18 and live in the United Kingdom. Opening an account does not affect your credit score. Every account comes with instant spending notifications and a monthly summary of where your money went.

      ## Everyday

      There is no monthly fee. You can take out up to £300 a day from cash machines. Card spending in a foreign currency carries a 1.5% charge. An arranged overdraft of up to £1,000 is available, subject to status.

      ## Voyager

      This account comes with a metal card and worldwide travel insurance. You can take out up to £750 a day from cash machines, and we add no charge to card spending abroad. The insurance covers trips of up to 31 days and includes winter sports. It does not cover anyone aged 76 or over. You must keep the account for a minimum of six months.

      ## Sole Trader

      Made for people who work for themselves, it costs £6 a month and includes invoicing tools. Limited companies cannot apply. You can export transactions as CSV or OFX, and set aside a share of each incoming payment for your tax bill.

      ## Opening an account

      1. Download the Tolliver app and enter your mobile number.
      2. Photograph your passport or driving licence.
      3. Record a short video of yourself.
      4. Choose an account and accept the terms.

      Most applications are decided within two hours. Your first card arrives in three to five working days.
  - title: Fees and limits
    text: |
      # Fees

      These apply to all current accounts. We give two months' notice before any of them goes up.

      | Service | Fee |
      |---|---|
      | Replacement card | £7.25 |
      | Same-day CHAPS payment | £19 |
      | Sending an international transfer | £4.50 |
      | Paper statement | £2 per copy |
      | Receiving money from a UK bank | Free |

      # Limits

      You can send up to **£20,000 a day** to other UK accounts. Contactless card payments are capped at £100 each, and you may set a lower cap in the app. Daily limits reset at midnight, UK time.

      # Paying in

      Cash can be paid in at any PennyPoint shop, up to £500 a month. Coins are not accepted. For a cheque, take a picture of both sides under **Payments > Pay in**. Cheques clear in two working days. We only accept cheques written in pounds, and we do not issue cheque books.
  - title: Cards and security
    text: |
      ## Lost or stolen card

      1. Open the **Card** tab and tap **Freeze**.
      2. Check your recent payments for any you do not recognise.
      3. Tap **Replace** and confirm your address.

      Direct debits keep running while a card is frozen. If your phone has gone too, call the emergency line on 01632 960 772, which is answered day and night.

      ## Your PIN

      To see a forgotten PIN, tap **Card > Reveal** and confirm with your fingerprint or face. Three wrong attempts block the card. You can unblock it at any UK cash machine by choosing PIN services.

      ## Disputing a payment

      1. Select the transaction in your feed.
      2. Tap **Something is wrong** and pick a reason.
      3. Attach receipts or messages from the seller.

      Disputes must be raised within 120 days of the payment. The seller then has 45 days to give their side of the story.

      ## Staying safe

      We will never ask you to move money to a "safe account". Forward suspicious emails to phishing@tolliver.example. Our cards work with Apple Pay and Google Pay. Payments to cryptocurrency exchanges are blocked on every account.
  - title: Savings
    text: |
      We offer two ways to save, and you need a Tolliver current account for either.

      The Rainy Day Pot has a variable rate, announced on our [news page](https://tolliver.example/news). You can start it with just £1 and withdraw whenever you like without penalty. Interest is paid on the first day of each month. It can hold at most £50,000. Turn on round-ups and the spare change from each card purchase goes into it automatically.

      The Anchor Bond pays a fixed 4.4% AER for a term of 18 months. It needs an opening deposit of £2,000. No withdrawals are allowed before the term ends, and you cannot add money after the first 14 days. When it matures, the balance moves to your current account.

      Interest on both is paid without tax taken off. Your annual interest certificate appears in the app by 30 April. Eligible deposits are protected by the national deposit guarantee scheme.
  - title: Complaints and leaving us
    text: |
      If we have let you down, tell us through the in-app chat or write to Customer Care, 12 Cordwain Yard, Norwich. Chat is open from 7 am to 11 pm every day. We give a final response to complaints within 15 working days. If you are still unhappy, you have six months to go to the ombudsman, which costs you nothing.

      We can send letters in Braille or large print on request. A sign language interpreter can be booked for video calls. If you are struggling with money, talk to us early, as our support team can pause charges while you get advice.

      Closing an account is free. To do it:

      1. Move your balance elsewhere and repay any overdraft.
      2. Go to **Profile** and tap **Close account**.
      3. Cut up your card once we confirm by email.

      We keep your records for seven years after closure. A closed account cannot be reopened, though you may apply for a new one after 90 days.
news:
  - {title: "Rainy Day rate rises", date: "2025-01-20", text: "The Rainy Day Pot rate goes up to 3.6% AER today. Savers do not need to do anything."}
  - {title: "Voyager fee change", date: "2025-03-03", text: "The Voyager fee rises from £9 to £11 a month. The bank blamed the cost of insurance claims."}
  - {title: "Tolliver acquires Pocketwise", date: "2025-05-14", text: "Tolliver has acquired the budgeting app Pocketwise for £32 million. It outbid Harrowgate Mutual, which had also made an offer."}
  - {title: "Sole Trader applications suspended", date: "2025-07-01", text: "Tolliver has stopped taking Sole Trader applications while it clears a backlog of identity checks. Existing customers are not affected."}
  - {title: "Sole Trader applications reopen", date: "2025-09-22", text: "Sole Trader applications are open again. The bank has hired 40 extra reviewers."}
  - {title: "Warning over parcel texts", date: "2025-11-04", text: "Fraudsters are sending fake parcel texts that link to a copy of the Tolliver login page. Customers should forward the texts to 60599. The bank's own systems have not been breached."}
  - {title: "Parcel text scam continues", date: "2025-12-09", text: "Fraudsters are again sending fake parcel texts that link to a copy of the Tolliver login page. Customers should forward the texts to 60599. The bank's own systems have not been breached."}
  - {title: "Savings rate cut", date: "2026-01-15", text: "The Rainy Day Pot now pays 3.1% AER. The cut follows a fall in the base rate. The Anchor Bond is unchanged."}
  - {title: "New finance chief", date: "2026-02-10", text: "Marchetti has become Tolliver's chief financial officer. He succeeds Oyelaran, who has left to run a housing charity."}
  - {title: "Voyager fee rises again", date: "2026-03-02", text: "Voyager costs £13 a month from today. Holders now also get two airport lounge passes a year."}
  - {title: "No merger, but mortgages ahead", date: "2026-04-08", text: "Tolliver has denied reports that it is merging with Harrowgate Mutual, calling them untrue. The bank does not offer mortgages yet, but plans to start in the second half of 2027. It now has 1.4 million customers."}
questions:
  - {q: "how old do you have to be to get an account", answers: ["at least 18"]}
  - {q: "daily ATM limit on Everyday", answers: ["£300 a day"]}
  - {q: "I'm off to Spain with my Everyday card. What will I be charged for paying in euros?", answers: ["1.5% charge"]}
  - {q: "What's the longest holiday the Voyager insurance covers?", answers: ["up to 31 days"]}
  - {q: "how much is the self employed account", answers: ["£6 a month"]}
  - {q: "How do I sign up?", answers: ["Download the Tolliver app"], steps: true}
  - {q: "how long does the first card take to come", answers: ["three to five working days"]}
  - {q: "What does a replacement card cost?", answers: ["£7.25"]}
  - {q: "chaps fee", answers: ["£19"]}
  - {q: "how much do you charge to send money abroad", answers: ["£4.50"]}
  - {q: "Where can I deposit cash?", answers: ["PennyPoint"]}
  - {q: "how long do cheqes take to clear", answers: ["clear in two working days"]}
  - {q: "someone has stolen my card, what do i do", answers: ["Open the Card tab and tap Freeze"], steps: true}
  - {q: "I can't remember my PIN", answers: ["To see a forgotten PIN"]}
  - {q: "How do I dispute a card payment?", answers: ["Select the transaction in your feed"], steps: true}
  - {q: "where should I send a dodgy email", answers: ["phishing@tolliver.example"]}
  - {q: "minimum deposit for the anchor bond", answers: ["opening deposit of £2,000"]}
  - {q: "When does the Rainy Day Pot pay its interest?", answers: ["first day of each month"]}
  - {q: "how do I shut my account", answers: ["tap Close account"], steps: true}
  - {q: "What are the chat opening hours?", answers: ["7 am to 11 pm"]}
  - {q: "how long do you hold my data after I leave", answers: ["seven years after closure"]}
  - {q: "What's the most I can transfer to another UK bank in one day?", answers: ["£20,000 a day"]}
  - {q: "current rainy day pot interest rate", answers: ["3.1% AER"]}
  - {q: "How much is Voyager a month?", answers: ["£13 a month"]}
  - {q: "who is the CFO", answers: ["Marchetti has become"]}
  - {q: "Who bought Pocketwise?", answers: ["Tolliver has acquired"]}
  - {q: "I got a fake parcel text. Where do I report it?", answers: ["60599"]}
  - {q: "when will you start doing mortgages", answers: ["second half of 2027"]}
  - {q: "How many people bank with Tolliver?", answers: ["1.4 million customers"]}
  - {q: "why were sole trader applications stopped in 2025", answers: ["backlog of identity checks"]}
  - {q: "daily ATM limit on Sole Trader", answers: []}
  - {q: "How big an overdraft can you get with Voyager?", answers: []}
  - {q: "What is the interest rate on the Everyday overdraft?", answers: []}
  - {q: "What's the maximum the Anchor Bond can hold?", answers: []}
  - {q: "how much do you charge to receive money from abroad", answers: []}
  - {q: "cash ISA interest rate", answers: []}
  - {q: "How much is the student account a month?", answers: []}
  - {q: "What is the excess on the Voyager insurance?", answers: []}
  - {q: "how do i change my PIN to a new number", answers: []}
  - {q: "Who is Tolliver's chief executive?", answers: []}
  - {q: "What did the Rainy Day Pot pay in 2023?", answers: []}
  - {q: "what rate will your mortgages have", answers: []}
  - {q: "How many customers does Harrowgate Mutual have?", answers: []}
  - {q: "how long does an international transfer take", answers: []}
  - {q: "How do I cancel a direct debit?", answers: []}
  - {q: "how much did Harrowgate Mutual offer for Pocketwise", answers: []}
  - {q: "What does courier delivery of a card to Australia cost?", answers: []}
  - {q: "Why was Tolliver fined by the regulator?", answers: []}
  - {q: "how do i add my partner to an account", answers: []}
  - {q: "what's my balance", answers: []}
  - {q: "Why was my card declined at the garage this morning?", answers: []}
  - {q: "what is my account number", answers: []}
  - {q: "How deep is the Baltic Sea?", answers: []}
  - {q: "how to repot an orchid", answers: []}
  - {q: "Recommend a good film for tonight", answers: []}
verdicts:
  - {q: "Does Voyager include travel insurance?", verdict: "yes"}
  - {q: "We're going skiing. Are winter sports covered on Voyager?", verdict: "yes"}
  - {q: "does everyday offer an overdraft", verdict: "yes"}
  - {q: "Is it true that you don't have any branches?", verdict: "yes"}
  - {q: "Can I use a driving licence as ID?", verdict: "yes"}
  - {q: "does the card work with google pay", verdict: "yes"}
  - {q: "Will my direct debits still go out if I freeze my card?", verdict: "yes"}
  - {q: "Can I take money out of the Rainy Day Pot at any time?", verdict: "yes"}
  - {q: "Do you do letters in braille?", verdict: "yes"}
  - {q: "Is it free to close an account?", verdict: "yes"}
  - {q: "Did Tolliver buy Pocketwise?", verdict: "yes"}
  - {q: "are sole trader applications open", verdict: "yes"}
  - {q: "Has Oyelaran left the bank?", verdict: "yes"}
  - {q: "Can I lower my contactless limit?", verdict: "yes"}
  - {q: "Is it true that you don't issue cheque books?", verdict: "yes"}
  - {q: "Do Voyager customers get lounge passes?", verdict: "yes"}
  - {q: "is the anchor bond rate fixed", verdict: "yes"}
  - {q: "Is there a monthly fee for Everyday?", verdict: "no"}
  - {q: "My son is 16. Can he open an account?", verdict: "no"}
  - {q: "Can a limited company get the Sole Trader account?", verdict: "no"}
  - {q: "can i pay in coins", verdict: "no"}
  - {q: "Do you accept cheques in US dollars?", verdict: "no"}
  - {q: "Can I send money to a crypto exchange?", verdict: "no"}
  - {q: "Can I withdraw from the Anchor Bond early?", verdict: "no"}
  - {q: "Are paper statements free?", verdict: "no"}
  - {q: "Does the Rainy Day Pot still pay 3.6%?", verdict: "no"}
  - {q: "Is it true that Tolliver is merging with Harrowgate Mutual?", verdict: "no"}
  - {q: "Did Harrowgate Mutual outbid Tolliver for Pocketwise?", verdict: "no"}
  - {q: "Is Oyelaran the chief financial officer?", verdict: "no"}
  - {q: "were the bank's systems breached in the parcel scam", verdict: "no"}
  - {q: "Will opening an account hurt my credit score?", verdict: "no"}
  - {q: "Is it true that you don't support Apple Pay?", verdict: "no"}
  - {q: "Does the card work with Samsung Pay?", verdict: null}
  - {q: "Can I get an overdraft on Sole Trader?", verdict: null}
  - {q: "Does the Voyager insurance cover scuba diving?", verdict: null}
  - {q: "do you offer joint accounts", verdict: null}
  - {q: "Can I send money to Brazil?", verdict: null}
  - {q: "Is Anchor Bond interest paid monthly?", verdict: null}
  - {q: "Will the Rainy Day rate go up next year?", verdict: null}
  - {q: "Will your mortgages be available for buy-to-let?", verdict: null}
  - {q: "Has my salary arrived?", verdict: null}
  - {q: "is my card frozen", verdict: null}
  - {q: "Did Tolliver make a profit in 2025?", verdict: null}
  - {q: "Is card spending abroad free on Sole Trader?", verdict: null}
  - {q: "Do you send letters in Welsh?", verdict: null}
  - {q: "Is it true that you don't offer personal loans?", verdict: null}
  - {q: "Is Pocketwise free to use?", verdict: null}
  - {q: "Did Marchetti work at Harrowgate Mutual?", verdict: null}
  - {q: "Do penguins live in Chile?", verdict: null}
  - {q: "can i have more than one rainy day pot", verdict: null}
