documents:
  - title: Plan your visit to Saltmere Museums
    text: |
      # Three places, one story

      Saltmere Museums cares for three sites in and around the town. All of them are closed on 25 and 26 December.

      ## The Customs House

      Our main museum stands on Herring Quay, a ten-minute walk from the railway station. It is open from 10 am to 5 pm, Tuesday to Sunday, and closed on Mondays. Last entry is 45 minutes before closing. Most people spend about two and a half hours here. The Capstan Cafe on the top floor serves lunches, including vegan dishes. There is no car park.

      ## The Tide Mill

      The mill is three miles upriver at Oxney Creek, on the number 16 bus route. It opens from April to October only, between 11 am and 4 pm. Parking is £3 for the day. Milling demonstrations take place on Saturdays, and the flour is sold in the shop. Dogs on leads are welcome.

      ## Gannet Point Lighthouse

      Visits are by guided tour only, in groups of no more than eight. There are 142 steps to the lantern and no lift. Children must be at least 1.1 metres tall to climb. Wear flat shoes and bring a coat, as the balcony is windy even in August.
  - title: Tickets and membership
    text: |
      # Tickets

      Adult prices for the Customs House are reviewed each year and announced in our news. Other prices are below.

      | Ticket | Price |
      |---|---|
      | Customs House, student | £6.50 |
      | Customs House, under 16 | Free |
      | Tide Mill, adult | £5.20 |
      | Lighthouse tour, per person | £8.75 |

      You do not need to book for the Customs House, but lighthouse tours must be booked ahead. We are cashless at every site. Tickets are not refundable unless we cancel, although the date can be changed:

      1. Open the link in your booking email.
      2. Select **Move my visit** at least a day beforehand.
      3. Pick a new date and download the fresh ticket.

      # Membership

      **Friend** membership is £42 a year. It gives unlimited entry to all three sites and 10% off in the cafe.

      **Patron** membership is £250 a year. Patrons have unlimited entry too, may bring two guests, and are invited to exhibition previews.

      To join:

      1. Choose a level on the [membership page](https://saltmere.example/join).
      2. Upload a photograph for your card.
      3. Pay by card or set up a direct debit.
  - title: Access and house rules at the Customs House
    text: |
      Every floor has step-free access. We lend wheelchairs at no charge from the front desk, and a carer accompanying a disabled visitor enters free. Quiet hours, with lower lights and no sound effects, are held on the first Sunday morning of each month. Assistance dogs are the only animals allowed inside.

      Audio guides cost £4 and come in languages including English, French, Dutch and Polish. Baby changing is on the ground floor, next to the shop. Pushchairs may be taken into all the galleries.

      You may take photographs for personal use, but flash and tripods are forbidden. Sketching is allowed in pencil only. Food and drink must stay out of the galleries. Bags larger than a small rucksack have to go in the basement lockers, which take a token from the desk.

      Lost property is held for six weeks. To ask after something you left behind, ring 01632 960 581.
  - title: Highlights of the collection
    text: |
      ## The Oxney Boat

      This Bronze Age vessel was found in 1974 by workers digging a drainage ditch. It is 11.3 metres long and made of oak planks stitched with yew. It has been dated to about 1500 BC. You can see it in Gallery 1. It is too fragile to travel and is never lent.

      ## The Saltmere Hoard

      The hoard consists of 862 Roman silver coins in a clay jar. A farmer ploughed it up in 2003. It is displayed in Gallery 4, beside a replica that visitors may handle.

      ## Morning After the Gale

      The best-loved picture in the museum was painted by Thorne in 1887. It shows the fishing fleet limping home past Gannet Point. The artist's daughter left it to the town in her will. It hangs on the main staircase.

      ## The Fishermen's Ganseys

      These nineteen knitted jumpers were collected from families along the coast. Each village is said to have had its own pattern of ropes, ladders and diamonds. Because wool fades in the light, only three are shown at a time. The rest lie flat in drawers, wrapped in acid-free tissue.
  - title: Schools, research and hire
    text: |
      School visits are free for state schools, and workshops cost £95 per class. We ask for one adult for every six pupils. Teachers can arrange a trip like this:

      1. Check the learning calendar for a free morning.
      2. Send the school booking form at least four weeks ahead.
      3. Return the signed risk assessment.

      The archive holds ships' logs, crew lists and some 30,000 photographs. Its reading room is open on Wednesdays by appointment. Nothing may be borrowed. Our curators are happy to identify finds, but they do not give valuations.

      If you would like to give us an object, please do not post it or leave it at the desk. Instead:

      1. Email a picture and a short history to collections@saltmere.example.
      2. Wait for the acquisitions panel, which meets quarterly.
      3. Sign a transfer form if the gift is accepted.

      The Long Room is licensed for weddings and seats 120 for dinner. Evening hire starts at £1,800. Candles are not permitted. Volunteers, who must be 17 or older, help at all three sites and have their travel costs repaid.
news:
  - {title: "Lighthouse closed by storm", date: "2025-01-27", text: "Gannet Point Lighthouse is closed after a storm cracked the lantern glass. All booked tours will be refunded."}
  - {title: "Admission change", date: "2025-04-01", text: "An adult ticket to the Customs House rises from £10 to £11. Children still go free."}
  - {title: "Museum wins sledge flag at auction", date: "2025-05-21", text: "Saltmere Museums has bought a polar explorer's sledge flag for £74,000. It outbid the Wexcombe Institute at auction. The flag is being cleaned and is not on display yet."}
  - {title: "Lighthouse reopens", date: "2025-08-02", text: "Gannet Point Lighthouse has reopened and tours are running again. The repairs were paid for by the Harbour Trust."}
  - {title: "Smugglers exhibition opens", date: "2025-10-04", text: "The Smugglers exhibition at the Customs House brings together 180 objects from the contraband trade. It is included in the ticket price. It runs until 1 March 2026."}
  - {title: "Smugglers extended", date: "2026-01-20", text: "The Smugglers exhibition at the Customs House brings together 180 objects from the contraband trade. It is included in the ticket price. It has been extended and now runs until 6 September 2026."}
  - {title: "New director", date: "2026-02-02", text: "Okonjo has started as director of Saltmere Museums. The previous director, Hartigan, has moved to the Wexcombe Institute."}
  - {title: "Thorne is not for sale", date: "2026-02-25", text: "The trustees have denied a newspaper claim that Morning After the Gale will be sold. They said the painting is staying in Saltmere for good."}
  - {title: "Admission rises again", date: "2026-04-01", text: "Adult entry to the Customs House is now £12.50. The trustees blamed heating bills. The three sites drew 163,000 visitors in 2025."}
  - {title: "Children's wing proposed", date: "2026-04-22", text: "The museum hopes to open a children's wing in 2029. The scheme would cost £3.2 million. The council has not yet decided on planning permission."}
questions:
  - {q: "customs house opening hours", answers: ["10 am to 5 pm"]}
  - {q: "How long should we allow to see the main museum?", answers: ["two and a half hours"]}
  - {q: "which bus goes to the tide mill", answers: ["number 16 bus"]}
  - {q: "What does it cost to park at the mill?", answers: ["Parking is £3"]}
  - {q: "My knees aren't great. How many stairs are there in the lighthouse?", answers: ["142 steps"]}
  - {q: "student ticket price customs house", answers: ["£6.50"]}
  - {q: "how much is the lighthouse tour", answers: ["£8.75"]}
  - {q: "What does a grown-up pay to get into the Tide Mill?", answers: ["£5.20"]}
  - {q: "I need to change the day of my booking", answers: ["Select Move my visit"], steps: true}
  - {q: "How do I become a member?", answers: ["Choose a level on the"], steps: true}
  - {q: "how much is it to be a Friend", answers: ["£42 a year"]}
  - {q: "When are the quiet sessions?", answers: ["first Sunday morning"]}
  - {q: "what langauges is the audio guide in", answers: ["English, French, Dutch and Polish"]}
  - {q: "where can I change a nappy", answers: ["Baby changing is on the ground floor"]}
  - {q: "I left my scarf in the Customs House yesterday", answers: ["01632 960 581"]}
  - {q: "How old is the Oxney Boat?", answers: ["about 1500 BC"]}
  - {q: "how many coins in the hoard", answers: ["862 Roman silver coins"]}
  - {q: "Who is the artist of Morning After the Gale?", answers: ["painted by Thorne"]}
  - {q: "I teach Year 4. How do I book a school trip?", answers: ["Send the school booking form"], steps: true}
  - {q: "how can i donate my grandfather's sextant", answers: ["Email a picture and a short history"], steps: true}
  - {q: "long room dinner capacity", answers: ["seats 120"]}
  - {q: "What's the minimum age for volunteering?", answers: ["17 or older"]}
  - {q: "how much is an adult ticket for the customs house", answers: ["£12.50"]}
  - {q: "When does Smugglers finish?", answers: ["6 September 2026"]}
  - {q: "who is the museum's director", answers: ["Okonjo has started"]}
  - {q: "What did the museum pay for the sledge flag?", answers: ["£74,000"]}
  - {q: "who funded the lighthouse repairs", answers: ["Harbour Trust"]}
  - {q: "How many objects are in the Smugglers show?", answers: ["180 objects"]}
  - {q: "visitor numbers 2025", answers: ["163,000 visitors"]}
  - {q: "When might the kids' wing open?", answers: ["wing in 2029"]}
  - {q: "which bus goes to the lighthouse", answers: []}
  - {q: "What time is the first lighthouse tour?", answers: []}
  - {q: "When is last entry at the Tide Mill?", answers: []}
  - {q: "student ticket price tide mill", answers: []}
  - {q: "How much is family membership?", answers: []}
  - {q: "how do i cancel a membership", answers: []}
  - {q: "How tall is the lighthouse?", answers: []}
  - {q: "how much does the oxney boat weigh", answers: []}
  - {q: "What is the Saltmere Hoard worth?", answers: []}
  - {q: "When was the Tide Mill built?", answers: []}
  - {q: "what's in Gallery 2", answers: []}
  - {q: "How much is it to hire the Tide Mill for an evening?", answers: []}
  - {q: "visitor numbers 2023", answers: []}
  - {q: "Who chairs the trustees?", answers: []}
  - {q: "When does the Vikings exhibition finish?", answers: []}
  - {q: "who is the architect of the children's wing", answers: []}
  - {q: "When was the hoard stolen?", answers: []}
  - {q: "what did the lighthouse repairs cost", answers: []}
  - {q: "What are the Wexcombe Institute's opening hours?", answers: []}
  - {q: "When does my membership run out?", answers: []}
  - {q: "what's my booking reference", answers: []}
  - {q: "Which tour slot did I book for Saturday?", answers: []}
  - {q: "how do i fix a bike puncture", answers: []}
  - {q: "What is the square root of 289?", answers: []}
  - {q: "good lasagne recipe", answers: []}
verdicts:
  - {q: "Is the Customs House open on Sundays?", verdict: "yes"}
  - {q: "does the cafe do vegan food", verdict: "yes"}
  - {q: "Can I take my dog to the Tide Mill?", verdict: "yes"}
  - {q: "Do under 16s get into the Customs House free?", verdict: "yes"}
  - {q: "Do I have to book the lighthouse in advance?", verdict: "yes"}
  - {q: "Is it true that you don't take cash?", verdict: "yes"}
  - {q: "My mother can't walk far. Can we borrow a wheelchair at the Customs House?", verdict: "yes"}
  - {q: "is there a french audio guide", verdict: "yes"}
  - {q: "Can Patrons bring guests?", verdict: "yes"}
  - {q: "Can we get married in the Long Room?", verdict: "yes"}
  - {q: "Has the lighthouse reopened?", verdict: "yes"}
  - {q: "Has Smugglers been extended?", verdict: "yes"}
  - {q: "Did Saltmere outbid the Wexcombe Institute for the flag?", verdict: "yes"}
  - {q: "are buggies allowed in the galleries", verdict: "yes"}
  - {q: "Is it true that the lighthouse has no lift?", verdict: "yes"}
  - {q: "Is the Oxney Boat made of oak?", verdict: "yes"}
  - {q: "Do volunteers get travel expenses?", verdict: "yes"}
  - {q: "Is the Customs House open on Mondays?", verdict: "no"}
  - {q: "is the tide mill open in january", verdict: "no"}
  - {q: "Does the Customs House have a car park?", verdict: "no"}
  - {q: "Can I go up the lighthouse without a guide?", verdict: "no"}
  - {q: "can i use flash in the customs house", verdict: "no"}
  - {q: "I've inherited an old compass. Will your curators value it?", verdict: "no"}
  - {q: "Are the coins in the hoard gold?", verdict: "no"}
  - {q: "Are you open on Christmas Day?", verdict: "no"}
  - {q: "Can we have candles in the Long Room?", verdict: "no"}
  - {q: "Is it true that Morning After the Gale is being sold?", verdict: "no"}
  - {q: "Is Hartigan still the director of Saltmere Museums?", verdict: "no"}
  - {q: "is an adult ticket to the customs house £11", verdict: "no"}
  - {q: "Did the Wexcombe Institute win the sledge flag?", verdict: "no"}
  - {q: "Does Smugglers cost extra?", verdict: "no"}
  - {q: "Is it true that the Customs House isn't step-free?", verdict: "no"}
  - {q: "Is there a cafe at the Tide Mill?", verdict: null}
  - {q: "Can I park at the lighthouse?", verdict: null}
  - {q: "is the tide mill wheelchair accessible", verdict: null}
  - {q: "Is there a German audio guide?", verdict: null}
  - {q: "Do children get into the Tide Mill free?", verdict: null}
  - {q: "Will the children's wing get planning permission?", verdict: null}
  - {q: "Does the cafe have gluten-free cakes?", verdict: null}
  - {q: "Has the Saltmere Hoard ever been lent to another museum?", verdict: null}
  - {q: "Is my membership still valid?", verdict: null}
  - {q: "has anyone handed in my umbrella", verdict: null}
  - {q: "Will ticket prices rise in 2027?", verdict: null}
  - {q: "Do pensioners get a discount?", verdict: null}
  - {q: "Is it true that there is no wifi in the Customs House?", verdict: null}
  - {q: "Can we get married at the lighthouse?", verdict: null}
  - {q: "Was Thorne born in Saltmere?", verdict: null}
  - {q: "Will Smugglers tour to other towns?", verdict: null}
  - {q: "Is Lisbon bigger than Porto?", verdict: null}
  - {q: "are workshops available for adults", verdict: null}
