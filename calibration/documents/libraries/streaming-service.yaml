documents:
  - title: Choosing a Lanternbox plan
    text: |
      # Which plan is right for you?

      | Plan | Monthly price | Best picture | Screens at once |
      |---|---|---|---|
      | Spark | £4.49 | 720p | 1 screen |
      | Glow | £8.99 | 1080p | 2 screens |
      | Blaze | £15.99 | 4K HDR | 5 screens |

      ## Spark

      Our cheapest plan is supported by advertising. Expect about four minutes of adverts per hour. It does not allow downloads.

      ## Glow

      Films and series play without adverts. You can keep up to 25 downloads on each device. Paying for a year up front costs £89. Students get it at half price for up to four years.

      ## Blaze

      It is also free of adverts, and it is the **only plan with live sport**. You can keep up to 100 downloads on each device. One person who lives elsewhere can be added as a guest for £3.50 a month.

      ## Trying us out

      New members get a free trial of ten days on any plan. We send a reminder two days before it ends.
  - title: Billing and cancelling
    text: |
      We charge you each month on the date you first joined. Visa, Mastercard and PayPal are among the payment methods we accept. We don't take prepaid cards. If a payment fails, we try again after three days, and we suspend the account after the second failure.

      Upgrades take effect straight away, while downgrades start at your next billing date. Going away? You can pause your membership for up to twelve weeks.

      Leaving is free, and it takes a minute:

      1. Sign in on the website and open Account.
      2. Select Membership, then End Membership.
      3. Confirm with your password.

      You can keep watching until the end of the period you have paid for. We don't refund part months. Your watchlist and history are kept for nine months in case you come back.

      Gift cards come in values of £20, £40 and £75, and they never expire. To use one, enter its 14-character code on the [redeem page](https://lanternbox.example/redeem).
  - title: Devices and playback
    text: |
      # Watching Lanternbox

      The app runs on many devices, including Android phones, iPhones, Halcyon televisions and the Pixelbay console. It is not available on smart watches. You need a connection of 6 Mbps for HD and 22 Mbps for 4K. An hour of HD viewing uses about 2.5 GB of data.

      ## Signing in on a television

      1. Open the app on the TV and choose Sign In With Code.
      2. Visit lanternbox.example/tv on your phone.
      3. Type the six letters shown on the big screen.

      ## Downloads

      These work on phones and tablets only. A download expires after 30 days, or 48 hours after you first press play. On Android they can be saved to an SD card.

      ## Error messages

      - L-102 means that too many people are watching at once; stop one of the other streams.
      - L-310 means that we detected a VPN, which is not permitted; switch it off and reload.
      - L-455 means that the app is out of date; install the latest version.
  - title: Profiles and children
    text: |
      # Profiles

      An account can hold six profiles, each with its own recommendations. The main profile cannot be deleted.

      ## Kids profiles

      They show only titles rated PG or below. They never carry adverts, even on Spark. Autoplay is off by default, and a bedtime timer can stop playback at an hour you choose.

      ## Locking a profile

      1. Go to Manage Profiles and pick the one to protect.
      2. Turn on Profile Lock.
      3. Choose a four-digit PIN and save.

      ## Subtitles and audio

      Every Lanternbox Original has audio description. Originals are subtitled in 14 languages, including Polish, Spanish and Korean. You can change the size and colour of subtitles under Appearance.
  - title: Rentals, travel and help
    text: |
      New cinema releases can be rented for £5.49 each, on top of your membership. Rentals are not included in any plan. You have three weeks to start watching a rental.

      When you travel, your membership works for up to 60 days in any country where Lanternbox operates. The catalogue differs from place to place. Live sport cannot be watched outside the UK.

      Our help team is on live chat every day from 7 am to midnight. We do not offer telephone support. If you think somebody else is using your account, change your password and choose Sign Out Everywhere.
news:
  - {title: "Blaze costs more", date: "2025-02-17", text: "The Blaze plan has gone up from £12.99 to £14.49 a month. The other plans are unchanged."}
  - {title: "Harbour Lights leaves", date: "2025-04-30", text: "The sitcom Harbour Lights is no longer on Lanternbox after its licence ran out. Fans have started a petition."}
  - {title: "Cycling rights won", date: "2025-06-11", text: "Lanternbox has outbid Vistaplay for the rights to the Tour of the Isles cycle race. The four-year deal is worth £52 million."}
  - {title: "Salt Road wins best drama", date: "2025-09-15", text: "The Salt Road, a Lanternbox Original, beat Vistaplay's Cold Orchard to best drama at the 2025 Meridian Awards. It was directed by Adeyemi."}
  - {title: "Black Friday offer", date: "2025-11-24", text: "For Black Friday 2025, new members can have Glow at £2 a month for three months. The offer ends on 1 December."}
  - {title: "Harbour Lights returns", date: "2025-12-08", text: "All seven seasons of Harbour Lights are back on Lanternbox. The petition had gathered 140,000 signatures."}
  - {title: "Blaze rises again", date: "2026-01-19", text: "Blaze now costs £15.99 a month. Lanternbox pointed to the cost of sports rights."}
  - {title: "Third season ordered", date: "2026-02-10", text: "The Salt Road will return for a third season in January 2027. Filming has not started yet. The comedy Night Porter has been cancelled because of low viewing figures."}
  - {title: "More Salt Road", date: "2026-02-12", text: "The Salt Road will return for a third season in January 2027, Lanternbox confirmed. Filming has not started yet."}
  - {title: "No merger", date: "2026-03-09", text: "Lanternbox has denied a report that it will merge with Vistaplay, calling it entirely false. A separate rumour that it may add video games has not been confirmed."}
  - {title: "Iceland next", date: "2026-03-27", text: "Lanternbox will launch in Iceland in September 2026. The service currently has 8.3 million members."}
questions:
  - {q: "how much is spark per month", answers: ["£4.49"]}
  - {q: "How many people can watch at the same time on Glow?", answers: ["2 screens"]}
  - {q: "Which plan has 4K?", answers: ["4K HDR"]}
  - {q: "how many ads do you get on the cheap plan", answers: ["four minutes of adverts"]}
  - {q: "glow annual price", answers: ["costs £89"]}
  - {q: "What's the download limit on Blaze?", answers: ["100 downloads"]}
  - {q: "My son has moved out. What does it cost to add him to Blaze?", answers: ["£3.50 a month"]}
  - {q: "how long is the free trail", answers: ["ten days"]}
  - {q: "How do I cancel?", answers: ["Sign in on the website and open Account", "End Membership"], steps: true}
  - {q: "how to log in on my telly", answers: ["Sign In With Code"], steps: true}
  - {q: "How do I put a PIN on my profile?", answers: ["Go to Manage Profiles", "Choose a four-digit PIN"], steps: true}
  - {q: "How do I redeem a gift card?", answers: ["14-character code"]}
  - {q: "how do i make the subtitles bigger", answers: ["under Appearance"]}
  - {q: "For how long can I put my subscription on hold?", answers: ["twelve weeks"]}
  - {q: "What internet speed is needed for 4K?", answers: ["22 Mbps"]}
  - {q: "keep getting L-310", answers: ["detected a VPN"]}
  - {q: "When do downloaded episodes run out?", answers: ["expires after 30 days"]}
  - {q: "max number of profiles", answers: ["six profiles"]}
  - {q: "What does it cost to rent a new film?", answers: ["£5.49"]}
  - {q: "I think my account has been hacked", answers: ["Sign Out Everywhere"]}
  - {q: "What hours is customer service available?", answers: ["7 am to midnight"]}
  - {q: "What is the current price of Blaze?", answers: ["£15.99"]}
  - {q: "when is salt road season 3 out", answers: ["January 2027"]}
  - {q: "Why was Night Porter axed?", answers: ["low viewing figures"]}
  - {q: "Who directed The Salt Road?", answers: ["Adeyemi"]}
  - {q: "how much was the cycling deal worth", answers: ["£52 million"]}
  - {q: "How many subscribers does Lanternbox have?", answers: ["8.3 million"]}
  - {q: "When are you launching in Iceland?", answers: ["September 2026"]}
  - {q: "How many people signed the Harbour Lights petition?", answers: ["140,000"]}
  - {q: "what won best drama at the 2025 Meridian Awards", answers: ["beat Vistaplay's Cold Orchard"]}
  - {q: "blaze annual price", answers: []}
  - {q: "keep getting L-207", answers: []}
  - {q: "How much data does an hour of 4K use?", answers: []}
  - {q: "How do I remove the PIN from a profile if I've forgotten it?", answers: []}
  - {q: "What does it cost to buy a film outright?", answers: []}
  - {q: "How much is Vistaplay per month?", answers: []}
  - {q: "Who directed Night Porter?", answers: []}
  - {q: "when is salt road season 4 out", answers: []}
  - {q: "How many episodes are in The Salt Road's third season?", answers: []}
  - {q: "When are you launching in Japan?", answers: []}
  - {q: "What will Glow cost in Iceland?", answers: []}
  - {q: "what won best comedy at the 2025 Meridian Awards", answers: []}
  - {q: "What discount do pensioners get?", answers: []}
  - {q: "Why was the Spark plan withdrawn?", answers: []}
  - {q: "Which shops sell your gift cards?", answers: []}
  - {q: "how many languages are originals dubbed in", answers: []}
  - {q: "Who won the Tour of the Isles?", answers: []}
  - {q: "How do I change the email address on an account?", answers: []}
  - {q: "Which card am I paying with?", answers: []}
  - {q: "what did i watch last night", answers: []}
  - {q: "Why was I charged twice in March?", answers: []}
  - {q: "How deep should I plant tulip bulbs?", answers: []}
  - {q: "square root of 529", answers: []}
  - {q: "What's the longest river in Asia?", answers: []}
verdicts:
  - {q: "Does Spark have ads?", verdict: "yes"}
  - {q: "can i watch offline on glow", verdict: "yes"}
  - {q: "Is there a student discount?", verdict: "yes"}
  - {q: "Does Blaze include live sport?", verdict: "yes"}
  - {q: "Do you take PayPal?", verdict: "yes"}
  - {q: "I'm away for a month. Can I pause my subscription?", verdict: "yes"}
  - {q: "Is it true that gift cards don't expire?", verdict: "yes"}
  - {q: "Is there an app for the Pixelbay console?", verdict: "yes"}
  - {q: "Can I save downloads to an SD card on Android?", verdict: "yes"}
  - {q: "Do Originals have Polish subtitles?", verdict: "yes"}
  - {q: "Is it true that you don't have phone support?", verdict: "yes"}
  - {q: "Is Harbour Lights on Lanternbox?", verdict: "yes"}
  - {q: "Did The Salt Road win best drama in 2025?", verdict: "yes"}
  - {q: "Has Night Porter been cancelled?", verdict: "yes"}
  - {q: "Does an upgrade start immediately?", verdict: "yes"}
  - {q: "Will there be a third season of The Salt Road?", verdict: "yes"}
  - {q: "Will Lanternbox launch in Iceland?", verdict: "yes"}
  - {q: "Can I download shows on Spark?", verdict: "no"}
  - {q: "Is live sport part of Glow?", verdict: "no"}
  - {q: "does glow stream in 4k", verdict: "no"}
  - {q: "Is the free trial a month long?", verdict: "no"}
  - {q: "Is there a cancellation fee?", verdict: "no"}
  - {q: "I cancelled halfway through the month. Do I get the rest refunded?", verdict: "no"}
  - {q: "Can I download films to my laptop?", verdict: "no"}
  - {q: "Am I allowed to use a VPN?", verdict: "no"}
  - {q: "Do kids profiles show adverts on Spark?", verdict: "no"}
  - {q: "Can I watch live sport in Spain?", verdict: "no"}
  - {q: "Is Blaze still £14.49?", verdict: "no"}
  - {q: "Did Vistaplay outbid Lanternbox for the Tour of the Isles?", verdict: "no"}
  - {q: "Has filming begun on season three of The Salt Road?", verdict: "no"}
  - {q: "Will Lanternbox merge with Vistaplay?", verdict: "no"}
  - {q: "Will Lanternbox add video games?", verdict: null}
  - {q: "Will there be a Black Friday offer in 2026?", verdict: null}
  - {q: "Do you take Google Pay?", verdict: null}
  - {q: "Do Originals have Turkish subtitles?", verdict: null}
  - {q: "Can I pay yearly for Blaze?", verdict: null}
  - {q: "Does the app work on Norvik televisions?", verdict: null}
  - {q: "Is Lanternbox available in Canada?", verdict: null}
  - {q: "Do rented films have audio description?", verdict: null}
  - {q: "Has my payment gone through?", verdict: null}
  - {q: "Is Cold Orchard getting another season?", verdict: null}
  - {q: "Did Lanternbox win a Meridian Award in 2024?", verdict: null}
  - {q: "Is it true that Blaze doesn't have surround sound?", verdict: null}
  - {q: "Can I move a profile to another account?", verdict: null}
  - {q: "Is copper magnetic?", verdict: null}
  - {q: "do hedgehogs hibernate", verdict: null}
  - {q: "Can I wash wool at 60 degrees?", verdict: null}
