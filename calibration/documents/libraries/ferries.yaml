documents:
  - title: Routes and crossings
    text: |
      # Skerrow Ferries routes

      All our sailings leave from Port Annick. We sail every day except 25 December and 1 January.

      ## Isle of Harra

      The crossing takes 55 minutes on the MV Guillemot. The first boat leaves at 06:40 and the last at 21:15. She carries 70 cars and has a cafe serving hot meals. Wi-Fi is free on board. Vehicles must check in 30 minutes before departure.

      ## Tolsay

      This is our longest route, at three hours and twenty minutes. The MV Fulmar sails once a day, at 09:30, and starts back at 15:00. There is a restaurant and a children's playroom on deck 5. A private day cabin costs £45 each way. Vehicles must check in an hour before departure.

      ## Little Orsa

      The launch Pipit takes foot passengers and bicycles only. It gets you there in a quarter of an hour. It has no toilets and no catering. You cannot reserve a place, so just turn up and pay the crew.
  - title: Fares and tickets
    text: |
      # Fares

      Prices are for a single journey.

      | Ticket | Fare |
      |---|---|
      | Harra adult | £7.80 |
      | Harra car | £26.00 |
      | Tolsay adult | £19.50 |
      | Tolsay car | £68.00 |
      | Little Orsa adult | £3.20 |

      Children aged 5 to 15 pay half the adult fare, and under-fives travel free. The car fare does not include the driver. Bicycles go free on every route. Island residents get **40% off** with an Islander card.

      We take cash, debit cards and credit cards. We no longer accept cheques. There is no need to print your ticket, as we can scan it from your phone.

      ## Getting an Islander card

      1. Fill in the [resident form](https://skerrow.example/islander).
      2. Attach a passport photo and a recent utility bill.
      3. Collect the card from the ticket office after ten days.

      It is valid for three years.
  - title: Changes, cancellations and bad weather
    text: |
      ## Changing a booking

      1. Go to Manage trip and enter your booking reference.
      2. Choose the new sailing.
      3. Pay any difference in fare.

      The first change is free, and each later one costs £6. Tickets cannot be transferred to another person.

      ## Refunds

      Cancel at least 48 hours before departure and you get all your money back. After that we refund half. Nothing is refunded once the boat has sailed.

      ## Disruption

      The master decides whether it is safe to sail. If we cancel, you can choose between a full refund and a place on the next available boat. We do not pay for hotels when the cause is weather. For text alerts about delays, send the word SAIL to 60222.
  - title: Pets, luggage and assistance
    text: |
      Dogs travel free and must be kept on a lead. They are welcome on the outside decks and in the pet lounge, but only assistance dogs may enter the cafe or restaurant. Cats and other small animals must be in a carrier.

      Each foot passenger may bring two bags of up to 25 kg each. Petrol cans are forbidden, whether full or empty. Passengers may not stay in their vehicles during the crossing. Electric cars are welcome but cannot be charged on board. Smoking is allowed only at the stern of the top deck.

      The Guillemot and the Fulmar both have lifts from the car deck. The Pipit is boarded by steep steps and cannot take wheelchairs. If you need help boarding, ring 01632 960 340 at least a day before you travel. A registered carer goes free.

      Children under 14 must travel with an adult. Anything left on board is kept at the Port Annick ticket office for eight weeks, then given to charity.
  - title: Port Annick terminal
    text: |
      # Port Annick terminal

      The terminal is on Capstan Road, a ten-minute walk from the railway station. Bus 27 stops outside. The ticket office is open from 06:00 to 21:30. Foot passengers should be at the gate 15 minutes before sailing.

      Facilities:

      - a heated waiting room
      - luggage lockers at £4 a day
      - a baby-changing room
      - a cash machine

      ## Driving on

      1. Show your ticket at the booth and take a lane number.
      2. Wait in your lane with the engine off.
      3. Follow the marshal's signals up the ramp.
      4. Put on the handbrake and switch off the car alarm.

      Vehicles taller than 4.2 metres cannot be carried. If you are leaving your car behind, use the long-stay car park behind the fish market.
  - title: Safety and comfort at sea
    text: |
      Please listen to the safety announcement as we leave the harbour, even if you travel with us every week. The emergency signal is seven short blasts of the whistle followed by one long blast. If you hear it, leave your belongings and walk to the nearest assembly station, which is marked by a green sign. The crew will hand out lifejackets there. We carry them in adult, child and infant sizes.

      Decks and stairs can be slippery, so use the handrails and wear sensible shoes. Outside doors are heavy and may swing shut in the wind. Keep young children within reach, and never lift them onto the rails for a better view. In rough seas the outer decks may be roped off.

      If you are prone to seasickness, sit low down near the middle of the ship, where there is least movement. Looking at the horizon helps more than reading does. Every crew member is trained in first aid, so tell any of them if you feel unwell.

      Seats are not numbered. Please keep bags off them when the boat is busy, and use headphones for music and films. The crew may refuse to carry anyone who is drunk or abusive. Flying a drone from the deck is not permitted.

      Seals and porpoises are often seen in the sound, especially on calm summer mornings. Please do not feed the gulls, as they quickly learn to snatch food from other passengers.
news:
  - {title: "Parking charge rises", date: "2025-01-20", text: "The long-stay car park at Port Annick goes up from £5 to £6 a day. The money will pay for new lighting."}
  - {title: "Little Orsa service suspended", date: "2025-03-04", text: "Sailings to Little Orsa are suspended after a storm damaged the island's jetty. Other routes are running normally."}
  - {title: "Little Orsa sailings resume", date: "2025-05-27", text: "The Pipit is sailing to Little Orsa again from today. Repairs to the jetty cost £310,000."}
  - {title: "Skerrow wins mail contract", date: "2025-07-15", text: "Skerrow Ferries has beaten Vantry Sound Lines to the contract for carrying the islands' mail. The contract runs for seven years."}
  - {title: "New master for the Fulmar", date: "2025-09-08", text: "Captain Isbister has taken command of the MV Fulmar. Captain Drever, her master for twelve years, has moved ashore to run crew training."}
  - {title: "Tolsay route is safe", date: "2025-11-12", text: "Skerrow Ferries has denied a rumour that the Tolsay route will be scrapped. The managing director said that it carried a record 91,000 passengers last year."}
  - {title: "Parking goes up again", date: "2026-01-19", text: "Long-stay parking at Port Annick now costs £7.50 a day. Blue badge holders still park free."}
  - {title: "Guillemot refit", date: "2026-02-10", text: "The MV Guillemot will be in dry dock from 2 to 20 November for her refit. The chartered MV Sandpiper will cover the Harra route. The timetable will not change."}
  - {title: "Reminder: Guillemot refit", date: "2026-03-10", text: "The MV Guillemot will be in dry dock from 2 to 20 November for her refit. The chartered MV Sandpiper will cover the Harra route. Existing bookings remain valid."}
  - {title: "Electric ferry proposed", date: "2026-03-24", text: "Skerrow Ferries hopes to put an electric ferry on the Harra route in 2029. The plan depends on a government grant. No ship has been ordered yet."}
questions:
  - {q: "how long is the trip to Harra", answers: ["takes 55 minutes"]}
  - {q: "What time is the last ferry out to Harra?", answers: ["the last at 21:15"]}
  - {q: "When does the boat come back from Tolsay?", answers: ["starts back at 15:00"]}
  - {q: "how much to take a car to tolsay", answers: ["£68.00"]}
  - {q: "adult fare Little Orsa", answers: ["£3.20"]}
  - {q: "What does a grown-up's single to Harra cost?", answers: ["£7.80"]}
  - {q: "Something's come up. How do I move my booking to another day?", answers: ["Go to Manage trip"], steps: true}
  - {q: "how do i apply for the residents discount card", answers: ["Fill in the resident form"], steps: true}
  - {q: "Never taken the car on a ferry before, how does boarding work?", answers: ["take a lane number"], steps: true}
  - {q: "How can I get notified about delays?", answers: ["SAIL to 60222"]}
  - {q: "how do I arrange help getting on the boat for my mum", answers: ["01632 960 340"]}
  - {q: "I left my coat on the ferry", answers: ["Anything left on board"]}
  - {q: "bagage allowance", answers: ["two bags of up to 25 kg"]}
  - {q: "We're driving to Tolsay. How early must we check in?", answers: ["an hour before departure"]}
  - {q: "What do kids pay?", answers: ["pay half the adult fare"]}
  - {q: "Which bus goes to the terminal?", answers: ["Bus 27"]}
  - {q: "where can i smoke", answers: ["stern of the top deck"]}
  - {q: "What are my options if you call off the sailing?", answers: ["a full refund and a place on the next"]}
  - {q: "van height limit", answers: ["4.2 metres"]}
  - {q: "How much is a cabin on the Fulmar?", answers: ["£45 each way"]}
  - {q: "How long does an Islander card last?", answers: ["valid for three years"]}
  - {q: "which days of the year are there no boats", answers: ["25 December and 1 January"]}
  - {q: "How much is long stay parking?", answers: ["£7.50 a day"]}
  - {q: "who is the captain of the Fulmar", answers: ["Captain Isbister has taken command"]}
  - {q: "When is the Guillemot's refit?", answers: ["2 to 20 November"]}
  - {q: "Which ship is standing in for the Guillemot?", answers: ["MV Sandpiper will cover"]}
  - {q: "Who got the mail contract?", answers: ["has beaten Vantry Sound Lines"]}
  - {q: "why were the little orsa boats stopped in 2025", answers: ["storm damaged the island's jetty"]}
  - {q: "What did it cost to fix the jetty?", answers: ["£310,000"]}
  - {q: "When might the electric ferry arrive?", answers: ["Harra route in 2029"]}
  - {q: "How many cars does the Fulmar carry?", answers: []}
  - {q: "What time is the first boat to Little Orsa?", answers: []}
  - {q: "how long is the trip to Stennay", answers: []}
  - {q: "how much to take a motorbike to Harra", answers: []}
  - {q: "Who is the captain of the Guillemot?", answers: []}
  - {q: "When is the Fulmar's refit?", answers: []}
  - {q: "How much is short stay parking?", answers: []}
  - {q: "What's the maximum vehicle length?", answers: []}
  - {q: "how do I stop the text alerts", answers: []}
  - {q: "What time does the ticket office on Tolsay open?", answers: []}
  - {q: "How much is the mail contract worth?", answers: []}
  - {q: "what discount do students get", answers: []}
  - {q: "How many passengers can the Sandpiper take?", answers: []}
  - {q: "Why did the Pipit run aground?", answers: []}
  - {q: "price of a monthly season ticket to Harra", answers: []}
  - {q: "What's the wifi password on the Guillemot?", answers: []}
  - {q: "How many people used the Harra route last year?", answers: []}
  - {q: "How much does it cost to replace a lost Islander card?", answers: []}
  - {q: "What's my booking reference?", answers: []}
  - {q: "which sailing am I booked on", answers: []}
  - {q: "Why was my card charged twice?", answers: []}
  - {q: "How deep is the Pacific?", answers: []}
  - {q: "how to knit a scarf", answers: []}
  - {q: "Who is top of the football league?", answers: []}
verdicts:
  - {q: "Can I bring my dog?", verdict: "yes"}
  - {q: "is there wifi on the harra boat", verdict: "yes"}
  - {q: "Do bikes go free?", verdict: "yes"}
  - {q: "My printer's broken. Can I show the ticket on my phone?", verdict: "yes"}
  - {q: "Are the Little Orsa boats running again?", verdict: "yes"}
  - {q: "Is it true that you don't sail on Christmas Day?", verdict: "yes"}
  - {q: "Does the Fulmar have a lift?", verdict: "yes"}
  - {q: "Can I pay cash?", verdict: "yes"}
  - {q: "Will I get a full refund if I cancel a week ahead?", verdict: "yes"}
  - {q: "Did Skerrow win the mail contract?", verdict: "yes"}
  - {q: "Are there lockers at Port Annick?", verdict: "yes"}
  - {q: "does a three year old travel free", verdict: "yes"}
  - {q: "Is it true that the Pipit has no toilets?", verdict: "yes"}
  - {q: "Is there somewhere for kids to play on the Tolsay ferry?", verdict: "yes"}
  - {q: "Do blue badge holders park for free?", verdict: "yes"}
  - {q: "Will my booking still be valid during the Guillemot's refit?", verdict: "yes"}
  - {q: "Do islanders get a discount?", verdict: "yes"}
  - {q: "Can I take my car to Little Orsa on the Pipit?", verdict: "no"}
  - {q: "can i stay in my car during the crossing", verdict: "no"}
  - {q: "Does the car fare include the driver?", verdict: "no"}
  - {q: "Do you take cheques?", verdict: "no"}
  - {q: "Is it true that the Tolsay route is being scrapped?", verdict: "no"}
  - {q: "Did Vantry Sound Lines beat Skerrow to the mail contract?", verdict: "no"}
  - {q: "Is Captain Drever still master of the Fulmar?", verdict: "no"}
  - {q: "Is long-stay parking £6 a day?", verdict: "no"}
  - {q: "Has the electric ferry been ordered?", verdict: "no"}
  - {q: "My son is 12. Can he travel by himself?", verdict: "no"}
  - {q: "Can I give my ticket to a friend?", verdict: "no"}
  - {q: "Does the Tolsay ferry go twice a day?", verdict: "no"}
  - {q: "can I charge my EV on the boat", verdict: "no"}
  - {q: "Is it true that you don't carry electric cars?", verdict: "no"}
  - {q: "Is the Little Orsa service still suspended?", verdict: "no"}
  - {q: "Is there Wi-Fi on the Fulmar?", verdict: null}
  - {q: "Does the Guillemot have a playroom?", verdict: null}
  - {q: "Can I pay in euros?", verdict: null}
  - {q: "Does the Sandpiper have a cafe?", verdict: null}
  - {q: "Will the government give the grant for the electric ferry?", verdict: null}
  - {q: "Is my booking confirmed?", verdict: null}
  - {q: "do pensioners get a discount", verdict: null}
  - {q: "Can I bring a kayak?", verdict: null}
  - {q: "Is there a cash machine on Tolsay?", verdict: null}
  - {q: "Does the restaurant do gluten-free meals?", verdict: null}
  - {q: "Will fares go up in 2027?", verdict: null}
  - {q: "Is it true that you don't carry caravans?", verdict: null}
  - {q: "Does the Sandpiper have day cabins?", verdict: null}
  - {q: "Has anyone handed in my wallet?", verdict: null}
  - {q: "Is a whale a mammal?", verdict: null}
  - {q: "Did the Guillemot have a refit in 2024?", verdict: null}
  - {q: "Is there a taxi rank at the terminal?", verdict: null}
