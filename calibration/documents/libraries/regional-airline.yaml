documents:
  - title: Skerrywing fares
    text: |
      # Choosing a fare

      Skerrywing sells three fares on every route. All of them include a hot drink and a biscuit.

      | Fare | Hold allowance | Change fee | Points per flight |
      |---|---|---|---|
      | Hop | No hold bag | £45 | 100 |
      | Roam | One 20 kg bag | £20 | 250 |
      | Freedom | Two 23 kg bags | No charge | 600 |

      ## Hop

      Our cheapest ticket is non-refundable. A seat is assigned at check-in, or you can pick one for £7.

      ## Roam

      Seat selection is free. If you cancel, you receive a travel voucher rather than cash. The voucher is valid for 18 months.

      ## Freedom

      This fare is fully refundable until two hours before departure. It includes fast-track security and entry to the Puffin Lounge at Aldermouth.

      ## Changing a flight

      1. Open [Manage booking](https://skerrywing.example/manage) and enter your surname and reference.
      2. Select the journey and choose **Move flight**.
      3. Pay the change fee and any difference in fare.

      Spelling mistakes of up to three letters in a name are corrected free. Tickets cannot be transferred to another person.
  - title: Baggage
    text: |
      # Baggage

      ## In the cabin

      Every passenger may bring one cabin bag measuring up to 45 x 35 x 20 cm. It must weigh no more than 7 kg. Power banks must travel in the cabin and are forbidden in the hold.

      ## In the hold

      An extra bag costs £28 online or £42 at the airport. Overweight bags are charged at £9 per kilo. We cannot accept any single item heavier than 30 kg.

      ## Sports equipment

      - Bicycles cost £38 each way and must be boxed, with the pedals removed.
      - Golf clubs cost £25 each way.
      - Fishing rods travel free in a rigid tube.
      - E-scooters are not carried on any flight.

      ## If your bag does not arrive

      1. Tell the arrivals desk before you leave the terminal.
      2. Keep the ten-character tracing code that you are given.
      3. Upload receipts for essentials within 21 days.

      We repay up to £50 a day for toiletries and clothes while a bag is missing.
  - title: Our airports
    text: |
      # Our airports

      ## Aldermouth

      Our mainland base is six miles from the city. Bag drop closes 40 minutes before departure. The number 27 bus runs from the railway station every quarter of an hour. Parking costs £11 a day. The terminal has free Wi-Fi, a pharmacy and two car hire desks.

      ## Great Hessay

      The flight from Aldermouth takes 55 minutes. Bag drop closes 30 minutes before departure. Parking is free for up to a fortnight. There is a café, but no cash machine.

      ## Fulmar Isle

      Flights land on a gravel strip and operate in daylight only. Bag drop closes 20 minutes before departure. No buses serve the airfield, so book the island taxi on 01632 960772.

      ## Checking in online

      Online check-in opens 48 hours before the flight.

      1. Open the Skerrywing app and tap Trips.
      2. Confirm that you are carrying no dangerous goods.
      3. Save the boarding pass to your phone, or print it.
  - title: Children, pets and assistance
    text: |
      Babies under two fly on an adult's lap for £12 per flight. One pushchair and one car seat are carried free for each child. Children aged 8 to 13 may fly alone with our Young Flyer escort service, which costs £40 each way. We do not accept unaccompanied children under 8.

      You may fly until the end of the 36th week of pregnancy. From week 28 we ask for a letter from your midwife or doctor.

      Cats and dogs are the only pets that we carry. They travel in the heated hold, in a rigid crate, for £55 per journey. Trained assistance dogs are the only animals allowed in the cabin, and there is no charge for them.

      To request wheelchair assistance, call 01632 960140 at least two days before you travel. Our aircraft are boarded by ramp. Oxygen concentrators may be used on board with a medical certificate. We do not serve nuts, but cannot stop other passengers from bringing them.
  - title: Delays and cancellations
    text: |
      ## When we are running late

      Island weather changes quickly, and we send updates by text message. After a delay of two hours you will be given a £10 meal voucher. If you are stranded overnight, we arrange and pay for a hotel. No compensation is payable for delays caused by fog or high winds.

      ## When we cancel

      You can choose between the next available flight and a full refund, whatever your fare. Refunds are paid within seven working days. If the ferry would get you there sooner, we will buy your ferry ticket instead.

      ## Claiming expenses

      1. Photograph each itemised receipt.
      2. Fill in the disruption form on our website within three months.
      3. Give us the bank account that you would like paid.

      We do not reimburse alcohol or lost earnings. Complaints should be sent to care@skerrywing.example, and we aim to reply within 28 days.
  - title: On the day
    text: |
      Every adult needs photographic identification, although a passport is not required on our domestic routes. A driving licence or a bus pass with a photograph will do. Children travelling with an adult need no documents of their own.

      Our aircraft are small, and their balance matters. The crew may ask you to move to another row before take-off. On very full flights we sometimes hold bags back for the following service, and then deliver them to your door at our expense. Keep medicines and keys with you for that reason.

      Smoking and vaping are banned on board and on the apron. Phones may stay on in flight mode. Sandwiches and soft drinks are sold from the trolley, where we take cards only. It can be very windy on the walk to the aircraft, so hold on to hats and small children.

      Anything left on board is kept at our Aldermouth office for eight weeks and then given to charity.
news:
  - {title: "Fulmar Isle flights suspended", date: "2025-02-11", text: "All flights to Fulmar Isle are suspended after a storm washed away part of the airstrip. Passengers are being moved to the ferry. Engineers will survey the damage this week."}
  - {title: "Island Pass price goes up", date: "2025-04-01", text: "The annual Island Pass rises from £60 to £72 today. The pass gives island residents 40% off every fare."}
  - {title: "Flights return to Fulmar Isle", date: "2025-05-19", text: "Flights to Fulmar Isle resumed this morning. Rebuilding the airstrip cost £1.4 million. The route is served four times a week."}
  - {title: "Skerrywing wins mail contract", date: "2025-07-08", text: "Skerrywing has beaten Norvane Air to the contract to carry the islands' mail. The deal runs for six years. Norvane Air had held it since 2016."}
  - {title: "New route to Port Ennick", date: "2025-09-15", text: "Skerrywing will fly from Aldermouth to Port Ennick from 4 May 2026. One-way fares start at £49. Tickets are on sale now."}
  - {title: "Port Ennick tickets on sale", date: "2025-10-06", text: "Skerrywing will fly between Aldermouth and Port Ennick from 4 May 2026. One-way fares start at £49. Tickets are on sale now, online and in the app."}
  - {title: "Chief pilot steps down", date: "2025-11-17", text: "Captain Isbister has retired as chief pilot after 19 years. Captain Rahimi takes over the post today. She joined the airline in 2014."}
  - {title: "No merger, says airline", date: "2026-01-09", text: "Skerrywing has denied a newspaper report that it is merging with Norvane Air. The chair said that no talks have taken place and that there will be no merger."}
  - {title: "Island Pass to cost more", date: "2026-02-02", text: "From today the Island Pass costs £85 a year, up from £72. The airline cited higher landing charges. Existing passes remain valid until they expire."}
  - {title: "Electric aircraft under study", date: "2026-03-10", text: "Skerrywing is studying whether a nine-seat electric aircraft could serve Great Hessay from 2029. No order has been placed. The current fleet consists of seven turboprops."}
questions:
  - {q: "I left my coat on the plane. How long do you hold lost property?", answers: ["for eight weeks"]}
  - {q: "what size can my hand luggage be", answers: ["45 x 35 x 20 cm"]}
  - {q: "cabin bag weight limit", answers: ["no more than 7 kg"]}
  - {q: "How much is it to add another suitcase?", answers: ["£28 online"]}
  - {q: "We're going on a cycling holiday. What do you charge for bikes?", answers: ["Bicycles cost £38"]}
  - {q: "What's the change fee on a Hop ticket?", answers: ["£45"]}
  - {q: "how much luggage can I check in with Roam", answers: ["One 20 kg bag"]}
  - {q: "How many points do I earn on a Freedom fare?", answers: ["Two 23 kg bags"]}
  - {q: "how do i switch to a different flight", answers: ["Open Manage booking", "choose Move flight"], steps: true}
  - {q: "my suitcase didn't turn up", answers: ["Tell the arrivals desk"], steps: true}
  - {q: "How do I check in online?", answers: ["Open the Skerrywing app and tap Trips"], steps: true}
  - {q: "how to claim back expences after a delay", answers: ["Photograph each itemised receipt", "Fill in the disruption form"], steps: true}
  - {q: "How do I book a wheelchair?", answers: ["01632 960140"]}
  - {q: "When does bag drop shut at Great Hessay?", answers: ["closes 30 minutes before"]}
  - {q: "how much is the car park at aldermouth", answers: ["£11 a day"]}
  - {q: "Which bus goes to Aldermouth airport?", answers: ["number 27 bus"]}
  - {q: "how long is the flight to great hessay", answers: ["takes 55 minutes"]}
  - {q: "How late in pregnancy can I fly?", answers: ["36th week"]}
  - {q: "what does it cost to take my cat", answers: ["£55 per journey"]}
  - {q: "when does my Roam cancellation voucher run out", answers: ["valid for 18 months"]}
  - {q: "Where do I send a complaint?", answers: ["care@skerrywing.example"]}
  - {q: "infant fare", answers: ["lap for £12"]}
  - {q: "You cancelled my flight. How long do refunds take?", answers: ["within seven working days"]}
  - {q: "How much is the Island Pass?", answers: ["£85 a year"]}
  - {q: "who's the chief pilot", answers: ["Captain Rahimi takes over"]}
  - {q: "When do flights to Port Ennick begin?", answers: ["4 May 2026"]}
  - {q: "cheapest ticket to port ennick", answers: ["start at £49"]}
  - {q: "Who won the mail contract?", answers: ["Skerrywing has beaten Norvane Air"]}
  - {q: "how often do you fly to Fulmar Isle", answers: ["four times a week"]}
  - {q: "How many planes do you have?", answers: ["seven turboprops"]}
  - {q: "What did the airstrip repairs cost?", answers: ["£1.4 million"]}
  - {q: "How much is parking at Fulmar Isle?", answers: []}
  - {q: "how long is the flight to fulmar isle", answers: []}
  - {q: "When does bag drop close at Port Ennick?", answers: []}
  - {q: "What do you charge for a surfboard?", answers: []}
  - {q: "what's the change fee on a Business Plus ticket", answers: []}
  - {q: "How many points do I need for a free flight?", answers: []}
  - {q: "what time does the Puffin Lounge open", answers: []}
  - {q: "How do I undo my online check-in?", answers: []}
  - {q: "How much is the number 27 bus fare?", answers: []}
  - {q: "who is the chief engineer", answers: []}
  - {q: "How much is the mail contract worth?", answers: []}
  - {q: "What's Norvane Air's cabin bag limit?", answers: []}
  - {q: "How much did the Island Pass cost in 2020?", answers: []}
  - {q: "why were flights to Great Hessay suspended", answers: []}
  - {q: "I have a labrador. What are the maximum crate dimensions?", answers: []}
  - {q: "how often do you fly to Great Hessay", answers: []}
  - {q: "taxi number for Aldermouth", answers: []}
  - {q: "How do I apply for an Island Pass?", answers: []}
  - {q: "What discount do groups of ten get?", answers: []}
  - {q: "what's my booking reference", answers: []}
  - {q: "Which seat am I in tomorrow?", answers: []}
  - {q: "how many points have I got", answers: []}
  - {q: "Who painted the Mona Lisa?", answers: []}
  - {q: "easy lasagne recipe", answers: []}
  - {q: "how do I reset my router", answers: []}
verdicts:
  - {q: "Is the Freedom fare refundable?", verdict: "yes"}
  - {q: "can i choose my seat for free on roam", verdict: "yes"}
  - {q: "Do fishing rods go free?", verdict: "yes"}
  - {q: "Is there wifi in the Aldermouth terminal?", verdict: "yes"}
  - {q: "My son is 10. Can he fly on his own?", verdict: "yes"}
  - {q: "Can my assistance dog come in the cabin?", verdict: "yes"}
  - {q: "Will you pay for a hotel if I'm stuck overnight?", verdict: "yes"}
  - {q: "Is it true that you don't carry e-scooters?", verdict: "yes"}
  - {q: "does my bike have to be in a box", verdict: "yes"}
  - {q: "Can I bring a pushchair for free?", verdict: "yes"}
  - {q: "Is there a café at Great Hessay airport?", verdict: "yes"}
  - {q: "Are flights to Fulmar Isle running again?", verdict: "yes"}
  - {q: "Did Skerrywing win the mail contract?", verdict: "yes"}
  - {q: "has captain isbister retired", verdict: "yes"}
  - {q: "Are Port Ennick tickets on sale yet?", verdict: "yes"}
  - {q: "Is it true that the Island Pass costs £85?", verdict: "yes"}
  - {q: "Does Freedom include lounge access at Aldermouth?", verdict: "yes"}
  - {q: "Is a Hop ticket refundable if I change my mind?", verdict: "no"}
  - {q: "can i put a power bank in my checked bag", verdict: "no"}
  - {q: "I can't go any more. Can I give my ticket to my sister?", verdict: "no"}
  - {q: "Is there an ATM at Great Hessay airport?", verdict: "no"}
  - {q: "Can I bring my pet rabbit?", verdict: "no"}
  - {q: "Can my cat sit in the cabin with me?", verdict: "no"}
  - {q: "are there night flights to Fulmar Isle", verdict: "no"}
  - {q: "Do I get compensation for a fog delay?", verdict: "no"}
  - {q: "Is parking free at Aldermouth?", verdict: "no"}
  - {q: "Can my cabin bag weigh 10 kg?", verdict: "no"}
  - {q: "Are Fulmar Isle flights still suspended?", verdict: "no"}
  - {q: "Did Norvane Air beat Skerrywing to the mail contract in 2025?", verdict: "no"}
  - {q: "Is Skerrywing merging with Norvane Air?", verdict: "no"}
  - {q: "Is Isbister the chief pilot?", verdict: "no"}
  - {q: "Is it true that you don't take golf clubs?", verdict: "no"}
  - {q: "Is there wifi on the plane?", verdict: null}
  - {q: "Is there a café at Fulmar Isle airfield?", verdict: null}
  - {q: "can I hire a car at Great Hessay", verdict: null}
  - {q: "Do you carry skis?", verdict: null}
  - {q: "Do you fly to Bergen?", verdict: null}
  - {q: "Can I pay with American Express?", verdict: null}
  - {q: "Will there be electric flights to Great Hessay in 2029?", verdict: null}
  - {q: "is my flight on time", verdict: null}
  - {q: "Have you found my bag?", verdict: null}
  - {q: "Is parking free at Port Ennick?", verdict: null}
  - {q: "Do points expire?", verdict: null}
  - {q: "Does Norvane Air carry pets?", verdict: null}
  - {q: "Is it true that you don't fly on Christmas Day?", verdict: null}
  - {q: "Are there showers in the Puffin Lounge?", verdict: null}
  - {q: "Will the Island Pass go up again in 2027?", verdict: null}
  - {q: "Is there a cash machine at Aldermouth?", verdict: null}
  - {q: "Can I extend a travel voucher?", verdict: null}
  - {q: "Is a tomato a fruit?", verdict: null}
