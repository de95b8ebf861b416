documents:
  - title: Bins and recycling in Ashwendle
    text: |
      # Bins and recycling

      Put your bins at the edge of your property by 6:30am on collection day. We will not empty a bin if its lid is open. There are no collections on Christmas Day, but crews work on all other bank holidays.

      | Bin | What goes in it | Collected |
      |---|---|---|
      | Grey | Rubbish that cannot be recycled, including nappies | Every three weeks |
      | Blue | Paper, card, cans and plastic bottles | Fortnightly |
      | Caddy | Cooked and raw food | Weekly |
      | Brown | Grass, leaves and prunings | Monthly |

      Glass must not go in the blue bin. Take jars and glass bottles to a bottle bank instead. Never put batteries in any bin, as they start fires in our lorries. Replacing a lost or stolen grey bin costs £26.

      ## Report a missed collection

      1. Wait until 4pm, as the crew may be running late.
      2. Enter your postcode on the [missed bin form](https://ashwendle.example/missed).
      3. Leave the bin out, and we will come back within two working days.

      ## Large items

      We collect up to three large items, such as sofas, mattresses and fridges, for £34. We do not collect pianos or car parts.

      1. List your items on the bulky waste page.
      2. Choose a date and pay by card.
      3. Leave everything outside the night before.
  - title: Recycling centres
    text: |
      # Recycling centres

      Both sites are for Ashwendle residents only, so bring proof of your address. Business waste is not accepted at either.

      ## Kiln Lane

      It is open from 8am to 6pm every day except Wednesday. You do not need to book. The site takes paint, engine oil, timber and electrical goods, among other things. Rubble is charged at £3.20 a sack. A height barrier stops vehicles taller than 2 metres. The reuse shop by the exit sells donated furniture and bicycles.

      ## Ferry Road

      It is open from 9am to 4pm, Friday to Monday only. You must book a slot before you come. This is the only site that takes asbestos, which must be double-wrapped in plastic. Vans are allowed with a free permit, for up to 12 visits a year. Tyres are charged at £6 each.
  - title: Council tax
    text: |
      # Council tax

      ## Charges for 2025 to 2026

      | Band | Yearly charge |
      |---|---|
      | Band A | £1,404 |
      | Band B | £1,638 |
      | Band C | £1,872 |
      | Band D | £2,106 |

      ## Ways to pay

      Your bill is normally split into ten instalments, from April to January. You can ask to pay over twelve months instead. Direct Debits can be taken on the 1st or the 15th. Other ways to pay include debit card online and cash at a post office. We no longer accept cheques.

      If you are struggling to pay, call the money advice team on 01632 960873 before you miss an instalment. A court summons adds £82 to what you owe.

      ## Discounts

      You get 25% off if you are the only adult in your home. Homes where everyone is a full-time student are exempt. Care leavers pay nothing until their 25th birthday. Properties left empty for more than a year are charged double.

      ## Tell us that you have moved

      1. Find the account number at the top of your bill.
      2. Complete the change of address form within 21 days.
      3. Check the revised bill that we send you.
  - title: Parking permits and fines
    text: |
      You need a permit to park on the street in the Old Town or Riverside zones during controlled hours. A permit does not guarantee a space outside your home. Permits are digital, so there is nothing to display in your windscreen. Motorcycles and Blue Badge holders park free in both zones.

      In Old Town, a resident's permit costs £96 a year. Controls there apply from 8am to 8pm, seven days a week. Each household may hold two permits at most. Visitor vouchers for the zone are £2.40 a day.

      In Riverside, a resident's permit costs £54 a year. Controls there apply on weekdays only, from 9am to 5pm. Electric cars registered in this zone get their permit at half price.

      To apply for a permit:

      1. Create a MyAshwendle account.
      2. Upload your vehicle logbook and a recent utility bill.
      3. Pay once we have emailed our approval.

      A parking fine is £70, reduced to £35 if you pay within 14 days. You have 28 days to challenge it in writing. Do not pay first, because payment closes the case.
  - title: Libraries and contacting the council
    text: |
      ## Libraries

      Joining is free for anyone who lives, works or studies in the city. You can borrow 15 books at a time and keep them for four weeks. We do not charge fines for late books. Items can be returned to any branch.

      ### Central Library

      It opens from 9am to 7pm, Monday to Saturday, and is closed on Sundays. There are 30 public computers, and printing costs 12p a page. The local history archive is on the second floor.

      ### Hollin Green Library

      This branch opens on Tuesdays, Thursdays and Saturdays only, from 10am to 3pm. Rhyme time for toddlers is on Thursdays at 10:30am. Its community room can be hired for £14 an hour.

      ## Contact us

      The switchboard number is 01632 960500. Reception at the Guildhall sees visitors by appointment only. For emergencies at night, such as a fallen tree or a dangerous building, ring 01632 960999. We can arrange an interpreter at no charge.

      Council meetings are open to the public and are streamed on our website. A petition with 1,500 signatures will be debated by the full council.

      If we get something wrong, tell the service concerned first. Formal complaints are acknowledged within three working days and investigated by a manager who was not involved. If you are still unhappy, you can go to the ombudsman.
news:
  - {title: "Garden waste fee rises", date: "2025-03-03", text: "The yearly brown bin subscription rises from £40 to £46 today. The council said that fuel costs were to blame."}
  - {title: "Weavers Bridge closed", date: "2025-04-08", text: "Weavers Bridge is closed to all traffic after engineers found corroded bearings. Drivers are being diverted along the ring road."}
  - {title: "Greens win Hollin ward", date: "2025-05-02", text: "The Green candidate, Achebe, beat the independent, Thorne, in the Hollin ward by-election. The winning margin was 212 votes. Turnout was 34%."}
  - {title: "New council leader", date: "2025-05-21", text: "Councillor Dhillon has been elected leader of Ashwendle City Council. She replaces Councillor Marsh, who stood down after six years."}
  - {title: "Council buys the Regal", date: "2025-07-14", text: "The council has bought the derelict Regal cinema from Corvane Estates for £1.9 million. Turning it into an indoor market is one option, but no decision has been made."}
  - {title: "Weavers Bridge reopens", date: "2025-10-27", text: "Weavers Bridge reopened to all traffic this morning, three weeks early. The repairs cost £2.7 million. A cycle lane has been added on each side."}
  - {title: "Warm home grants open", date: "2025-11-04", text: "Low-income households can apply for a warm home grant of up to £450. Applications close on 30 April 2026. Tenants and homeowners are both eligible."}
  - {title: "Still time for warm home grants", date: "2026-01-13", text: "Low-income households can still apply for a warm home grant of up to £450. Applications close on 30 April 2026. Both tenants and homeowners are eligible."}
  - {title: "Library is not closing", date: "2026-02-06", text: "The council has denied rumours that Hollin Green Library is to close. A spokesperson said that the branch will stay open and that its hours will not be cut."}
  - {title: "Brown bin fee goes up again", date: "2026-03-02", text: "A brown bin subscription for garden waste now costs £52 a year, up from £46. About 19,000 households use the service."}
questions:
  - {q: "what time do the bins need to be out", answers: ["by 6:30am"]}
  - {q: "How often is the grey bin emptied?", answers: ["Every three weeks"]}
  - {q: "which bin do nappies go in", answers: ["including nappies"]}
  - {q: "How much is band C council tax?", answers: ["£1,872"]}
  - {q: "my bin wasn't emptied today", answers: ["Wait until 4pm", "missed bin form"], steps: true}
  - {q: "How do I book a collection for an old sofa?", answers: ["List your items on the bulky waste page"], steps: true}
  - {q: "We're moving house next week. How do I update my council tax?", answers: ["change of address form"], steps: true}
  - {q: "how do i get a residents parking permitt", answers: ["Create a MyAshwendle account", "Upload your vehicle logbook"], steps: true}
  - {q: "How do I appeal a parking ticket?", answers: ["challenge it in writing"]}
  - {q: "what do I do with glass jars", answers: ["to a bottle bank"]}
  - {q: "Someone has nicked my grey bin. How much is a new one?", answers: ["costs £26"]}
  - {q: "kiln lane tip opening times", answers: ["8am to 6pm every day except Wednesday"]}
  - {q: "Where can I take asbestos?", answers: ["only site that takes asbestos"]}
  - {q: "I live alone, what discount do I get", answers: ["25% off"]}
  - {q: "I can't afford my council tax", answers: ["money advice team"]}
  - {q: "How much is a resident's permit in Riverside?", answers: ["£54 a year"]}
  - {q: "when do parking restrictions apply in old town", answers: ["8am to 8pm"]}
  - {q: "how many books can I take out", answers: ["15 books at a time"]}
  - {q: "What does it cost to print at Central Library?", answers: ["12p a page"]}
  - {q: "when is rhyme time at hollin green", answers: ["Thursdays at 10:30am"]}
  - {q: "out of hours emergency number", answers: ["01632 960999"]}
  - {q: "How many names does a petition need to get debated?", answers: ["1,500 signatures"]}
  - {q: "How much is garden waste collection?", answers: ["£52 a year"]}
  - {q: "who leads the council", answers: ["Dhillon has been elected leader"]}
  - {q: "Who won the Hollin by-election?", answers: ["Achebe, beat the independent"]}
  - {q: "why was weavers bridge shut", answers: ["corroded bearings"]}
  - {q: "What did the bridge repairs cost?", answers: ["£2.7 million"]}
  - {q: "deadline for the warm home grant", answers: ["30 April 2026"]}
  - {q: "How much can I get from the warm home grant?", answers: ["up to £450"]}
  - {q: "Who sold the Regal cinema to the council?", answers: ["Corvane Estates"]}
  - {q: "How much is band F council tax?", answers: []}
  - {q: "What was the band D charge in 2022?", answers: []}
  - {q: "how much are visitor vouchers in Riverside", answers: []}
  - {q: "How much is a business parking permit in Old Town?", answers: []}
  - {q: "How do I cancel my parking permit?", answers: []}
  - {q: "what's the height limit at Ferry Road", answers: []}
  - {q: "How much is a replacement blue bin?", answers: []}
  - {q: "how often is the purple bin collected", answers: []}
  - {q: "What are the opening hours of Eastfield Library?", answers: []}
  - {q: "how many computers are there at Hollin Green Library", answers: []}
  - {q: "Who is the deputy leader of the council?", answers: []}
  - {q: "who won the Riverside by-election", answers: []}
  - {q: "How many votes did Thorne get?", answers: []}
  - {q: "Why was Kiln Lane closed down?", answers: []}
  - {q: "When was Weavers Bridge built?", answers: []}
  - {q: "We'd like a loft conversion. How much is a planning application?", answers: []}
  - {q: "what is the fine for fly-tipping", answers: []}
  - {q: "When is the next full council meeting?", answers: []}
  - {q: "What council tax discount do veterans get?", answers: []}
  - {q: "how much council tax do I still owe", answers: []}
  - {q: "When does my permit expire?", answers: []}
  - {q: "which books have I got on loan", answers: []}
  - {q: "How far away is the moon?", answers: []}
  - {q: "guitar chords for beginners", answers: []}
  - {q: "what's a good name for a hamster", answers: []}
verdicts:
  - {q: "Can cans go in the blue bin?", verdict: "yes"}
  - {q: "do you collect mattresses", verdict: "yes"}
  - {q: "Do I need to book for Ferry Road?", verdict: "yes"}
  - {q: "I've been decorating. Can I take paint to Kiln Lane?", verdict: "yes"}
  - {q: "Can I spread my council tax over 12 months?", verdict: "yes"}
  - {q: "Is a house of full-time students exempt from council tax?", verdict: "yes"}
  - {q: "can motorbikes park for free in old town", verdict: "yes"}
  - {q: "Is it true that you don't charge for overdue books?", verdict: "yes"}
  - {q: "Can I take my books back to a different library?", verdict: "yes"}
  - {q: "Can I watch council meetings online?", verdict: "yes"}
  - {q: "Is the food caddy collected every week?", verdict: "yes"}
  - {q: "Is it true that you don't take cheques for council tax?", verdict: "yes"}
  - {q: "Is Weavers Bridge open?", verdict: "yes"}
  - {q: "Did Achebe beat Thorne?", verdict: "yes"}
  - {q: "Has the council bought the Regal cinema?", verdict: "yes"}
  - {q: "can low-income tenants get the warm home grant", verdict: "yes"}
  - {q: "Has the brown bin fee gone up?", verdict: "yes"}
  - {q: "can glass go in the blue bin", verdict: "no"}
  - {q: "Will you collect a piano?", verdict: "no"}
  - {q: "Is Kiln Lane open on Wednesdays?", verdict: "no"}
  - {q: "Can I take asbestos to Kiln Lane?", verdict: "no"}
  - {q: "I run a café. Can I bring its waste to the recycling centre?", verdict: "no"}
  - {q: "Do Riverside parking controls apply on Saturdays?", verdict: "no"}
  - {q: "do I have to display my permit in the car", verdict: "no"}
  - {q: "Is Central Library open on Sunday?", verdict: "no"}
  - {q: "Is an Old Town permit £54 a year?", verdict: "no"}
  - {q: "Is Weavers Bridge still closed?", verdict: "no"}
  - {q: "Did Thorne win the Hollin by-election?", verdict: "no"}
  - {q: "Is Marsh the council leader?", verdict: "no"}
  - {q: "Is it true that Hollin Green Library is closing?", verdict: "no"}
  - {q: "Does the brown bin still cost £46?", verdict: "no"}
  - {q: "Is it true that you don't allow vans at Ferry Road?", verdict: "no"}
  - {q: "Does Ferry Road take paint?", verdict: null}
  - {q: "Is there a reuse shop at Ferry Road?", verdict: null}
  - {q: "Do electric cars get a cheaper permit in Old Town?", verdict: null}
  - {q: "can I pay council tax by credit card", verdict: null}
  - {q: "Can I print at Hollin Green Library?", verdict: null}
  - {q: "Does Central Library have a café?", verdict: null}
  - {q: "Will the Regal become an indoor market?", verdict: null}
  - {q: "Will council tax go up in 2027?", verdict: null}
  - {q: "Is my house in band B?", verdict: null}
  - {q: "has my grant application been approved", verdict: null}
  - {q: "Is Dhillon a Green councillor?", verdict: null}
  - {q: "Is Castle Bridge open?", verdict: null}
  - {q: "Do you collect Christmas trees?", verdict: null}
  - {q: "Is it true that the libraries don't lend e-books?", verdict: null}
  - {q: "Is Weavers Bridge a listed structure?", verdict: null}
  - {q: "Can I get married at the Guildhall?", verdict: null}
  - {q: "Do pensioners get large items collected free?", verdict: null}
  - {q: "Are dolphins mammals?", verdict: null}
