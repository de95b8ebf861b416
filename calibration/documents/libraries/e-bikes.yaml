documents:
  - title: Fennick Towpath 3 owner's guide
    text: |
      # Fennick Towpath 3

      The Towpath 3 is our step-through bike for commuting. It weighs 23 kg with the battery fitted and suits riders from 155 to 190 cm tall. It comes in slate, cream and bottle green only.

      ## Battery and range

      The 500 Wh battery takes you up to 90 km in Eco mode. Expect about a fifth less in freezing weather. A full charge takes **five hours** with the supplied charger. You can charge it on or off the bike.

      ## Removing the battery

      1. Switch the bike off at the display.
      2. Turn the key a quarter turn anticlockwise.
      3. Press the release tab under the down tube.
      4. Lift the battery out with both hands.

      ## Tyres and brakes

      Keep the tyres between 50 and 65 psi. The hydraulic disc brakes use mineral oil; never fill them with DOT fluid. Replace the pads when less than 1 mm of lining is left.

      ## Carrying things

      The rear rack holds up to 27 kg and accepts a child seat. Rider and luggage together must not exceed 130 kg.
  - title: Fennick Tuck F1 owner's guide
    text: |
      # Fennick Tuck F1

      The Tuck F1 is a folding bike with 20-inch wheels. At 17 kg it is the lightest bike we make. Folded, it measures 82 x 66 x 40 cm. It has a belt drive, which never needs oil.

      ## Battery and range

      Its 300 Wh battery is hidden in the seat post and lasts up to 50 km. Charging from empty takes three and a half hours.

      ## Folding

      1. Lower the saddle as far as it goes.
      2. Open the stem latch and swing the handlebar down.
      3. Pull the frame lever and bring the wheels together until the magnets meet.

      ## Limits

      The maximum load, including the rider, is 105 kg. **Do not fit a child seat** to this model, because the frame hinge is not designed for it.
  - title: Display messages and everyday care
    text: |
      # Display messages

      Both bikes use the same display. The motor stops assisting at 25 km/h, and this limit cannot be changed. There is no throttle. To start walk assist, hold the minus button for two seconds.

      | Code | Meaning | What to do |
      |---|---|---|
      | E10 | Battery too hot | Let it cool indoors for an hour |
      | E21 | Speed sensor out of line | Move the spoke magnet back to the mark |
      | E34 | Motor cable loose | Push the plug by the rear axle together |
      | E50 | Controller fault | Stop riding and book a repair |

      ## Pairing with the Fennick Ride app

      1. Turn on Bluetooth on your phone.
      2. Hold the plus and power buttons until a six-digit number appears.
      3. Tap Add bike in the app and type in that number.

      ## Cleaning and storage

      Wash the bike with a sponge and warm soapy water. Never use a pressure washer, as it forces water into the bearings. Riding in the rain is fine.

      If you will not ride for more than a month, store the battery indoors at about 60% charge. Top it up every eight weeks.
  - title: Orders, delivery and returns
    text: |
      We deliver to mainland Britain, Ireland and the Netherlands. Bikes arrive within five working days in Britain and within ten elsewhere. Delivery is free in Britain and costs £65 to other countries. The bike comes almost fully assembled: you only need to straighten the handlebar and screw on the pedals.

      You can pay by debit card, credit card or bank transfer. We do not accept cash, even in our showrooms. Interest-free finance is available over 12 or 24 months, with a deposit of 10%.

      If you change your mind, you may send a bike back within 21 days of delivery, provided it has been ridden less than 30 km. Email the returns desk with your order number and we will arrange a courier. Collection costs £40, which we take off the refund. The money reaches you within seven working days of the bike arriving at our warehouse. Helmets cannot be returned once the box is open.

      Test rides are free and last 45 minutes. Bring photo ID and [book a slot](https://fennick.example/test-rides) at least a day ahead.
  - title: Warranty and servicing
    text: |
      # Warranty

      | Part | Covered for |
      |---|---|
      | Frame | Six years |
      | Motor | Three years |
      | Battery | Two years or 600 charge cycles |
      | Display | Eighteen months |

      Tyres, brake pads and chains are wear parts and are not covered. The warranty passes to a new owner if you sell the bike. It ends at once if the motor software is tampered with.

      To make a claim, send a photo of the fault and your frame number to the workshop team. The frame number is stamped under the bottom bracket.

      # Servicing

      The first check-up is free and is due after 300 km. After that we recommend a service once a year. A standard service costs £79, and the bike is usually ready the next day. Our workshops repair Fennick bikes only.

      We take back worn-out batteries for recycling at no charge. Never put one in a household bin.
  - title: Your first ride
    text: |
      # Before you set off

      Unpack the bike on a flat floor and keep the box until you are sure that everything is in order. The pedals are marked L and R. The left one has a reverse thread, so it tightens the opposite way from the one you expect.

      Set the saddle so that your knee is slightly bent at the bottom of the stroke. Do not raise the post past the line etched on it.

      Before every ride, check that:

      - both brake levers feel firm
      - the wheels spin without rubbing
      - nothing hangs near the spokes

      # On the road

      Start somewhere quiet, in the lowest level of assistance. The motor responds as soon as you turn the pedals, which can surprise people who are used to an ordinary bicycle. Brake earlier than you normally would, especially downhill. New pads take about twenty firm stops to reach their full strength.

      If the battery runs flat, you can still pedal home. When you park, lock the frame to something solid rather than locking only a wheel.
news:
  - {title: "Towpath 3 price change", date: "2025-03-03", text: "The price of the Towpath 3 rises from £1,699 to £1,799 today. Fennick blamed the cost of battery cells. The Tuck F1 stays at £1,349."}
  - {title: "Flood shuts Aldermoor showroom", date: "2025-05-19", text: "The Aldermoor showroom is closed after a burst water main flooded the ground floor. Test rides have moved to the Kestwick showroom. No customer bikes were damaged."}
  - {title: "Fennick buys Spokewell", date: "2025-07-08", text: "Fennick has bought the wheel builder Spokewell for £4 million. All 35 Spokewell employees keep their jobs."}
  - {title: "Aldermoor showroom reopens", date: "2025-09-01", text: "The Aldermoor showroom reopened this morning with a larger workshop. It is open Tuesday to Saturday, from 9am to 6pm."}
  - {title: "Charger recall", date: "2025-10-14", text: "Fennick is recalling chargers from batch C42 because the plug casing can crack. Owners will get a free replacement by post. No other batch is affected."}
  - {title: "Reminder: charger recall", date: "2025-11-04", text: "Fennick is still recalling chargers from batch C42 because the plug casing can crack. Owners will get a free replacement by post. About half have been returned so far."}
  - {title: "New head of design", date: "2025-12-02", text: "Okonedo has taken over as head of design. The post was held for nine years by Brandvold, who has retired."}
  - {title: "Second rise for the Towpath 3", date: "2026-01-12", text: "The Towpath 3 now costs £1,899. Orders placed before today are charged at the old price."}
  - {title: "Tuck F1 is staying", date: "2026-02-09", text: "Fennick has denied a rumour that the Tuck F1 is being discontinued. Production continues as normal. Last week it beat the Halden Pocket to win the Folding Bike of the Year award."}
  - {title: "Cargo bike planned", date: "2026-03-16", text: "Fennick plans to launch a cargo bike, the Drayman, in spring 2027. It cannot be ordered yet, and no price has been set."}
questions:
  - {q: "how heavy is the towpath 3", answers: ["weighs 23 kg"]}
  - {q: "How far can I go on one charge with the Tuck?", answers: ["up to 50 km"]}
  - {q: "towpath charging time", answers: ["A full charge takes five hours"]}
  - {q: "How do I take the battery off my Towpath?", answers: ["Turn the key a quarter turn"], steps: true}
  - {q: "I'm about to get on a train for the first time with my F1. How do I collapse it?", answers: ["Open the stem latch"], steps: true}
  - {q: "how to connect the bike to my phone", answers: ["Hold the plus and power buttons"], steps: true}
  - {q: "whats the best way to clean the bike", answers: ["sponge and warm soapy water"]}
  - {q: "How do I claim on the warranty?", answers: ["send a photo of the fault"]}
  - {q: "my screen is showing E21", answers: ["Speed sensor out of line"]}
  - {q: "How long is the motor guaranteed?", answers: ["Three years"]}
  - {q: "What does error E10 mean?", answers: ["Battery too hot"]}
  - {q: "tyre presure for towpath 3", answers: ["between 50 and 65 psi"]}
  - {q: "What size is the Tuck F1 when folded?", answers: ["82 x 66 x 40 cm"]}
  - {q: "at what speed does the motor cut out", answers: ["stops assisting at 25 km/h"]}
  - {q: "I'm away all winter. What should I do with the battery?", answers: ["store the battery indoors", "Top it up every eight weeks"]}
  - {q: "how much is shipping to Ireland", answers: ["£65 to other countries"]}
  - {q: "How long have I got to return a bike I don't like?", answers: ["within 21 days of delivery"]}
  - {q: "where do i find the frame number", answers: ["stamped under the bottom bracket"]}
  - {q: "What do you charge for a standard service?", answers: ["costs £79"]}
  - {q: "Which colours can I get the Towpath in?", answers: ["slate, cream and bottle green"]}
  - {q: "what do I need to take along to a test ride", answers: ["Bring photo ID"]}
  - {q: "Tuck rider weight limit", answers: ["is 105 kg"]}
  - {q: "How much is a Towpath 3?", answers: ["now costs £1,899"]}
  - {q: "aldermoor opening hours", answers: ["Tuesday to Saturday"]}
  - {q: "Which chargers are being recalled?", answers: ["batch C42"]}
  - {q: "who is head of design now", answers: ["Okonedo has taken over"]}
  - {q: "What did Fennick pay for Spokewell?", answers: ["£4 million"]}
  - {q: "when is the cargo bike coming out", answers: ["spring 2027"]}
  - {q: "Why did the Aldermoor shop have to shut last year?", answers: ["burst water main"]}
  - {q: "Which bike won Folding Bike of the Year?", answers: ["beat the Halden Pocket"]}
  - {q: "tyre pressure for the Tuck F1", answers: []}
  - {q: "Which colours does the Tuck come in?", answers: []}
  - {q: "how heavy is the towpath 2", answers: []}
  - {q: "What is the range of the Drayman?", answers: []}
  - {q: "What does error E40 mean?", answers: []}
  - {q: "What size are the wheels on the Towpath 3?", answers: []}
  - {q: "how far does the towpath go in Turbo mode", answers: []}
  - {q: "How do I remove a bike from the app?", answers: []}
  - {q: "How much is a spare battery?", answers: []}
  - {q: "kestwick opening hours", answers: []}
  - {q: "Who is the head of sales?", answers: []}
  - {q: "How long does the Towpath take to charge with a fast charger?", answers: []}
  - {q: "Why were the Tuck F1 frames recalled?", answers: []}
  - {q: "How much does the Towpath battery weigh by itself?", answers: []}
  - {q: "what's the interest rate on 36 month finance", answers: []}
  - {q: "How much does the Halden Pocket cost?", answers: []}
  - {q: "How do I tighten the belt on the F1?", answers: []}
  - {q: "what did the towpath cost in 2023", answers: []}
  - {q: "Where is my order FN-20931?", answers: []}
  - {q: "how many finance payments do I have left", answers: []}
  - {q: "Which batch is the charger you sent me from?", answers: []}
  - {q: "Who won the mountain stage yesterday?", answers: []}
  - {q: "recipe for flapjacks", answers: []}
  - {q: "What is the tallest building in Europe?", answers: []}
verdicts:
  - {q: "Do you ship to the Netherlands?", verdict: "yes"}
  - {q: "can i put a child seat on the towpath", verdict: "yes"}
  - {q: "Is it OK to ride in the rain?", verdict: "yes"}
  - {q: "I'm buying one second hand. Does the warranty transfer to me?", verdict: "yes"}
  - {q: "Is it true that you don't take cash?", verdict: "yes"}
  - {q: "Has the Aldermoor showroom reopened?", verdict: "yes"}
  - {q: "Did Fennick buy Spokewell?", verdict: "yes"}
  - {q: "Does the Tuck F1 have a belt drive?", verdict: "yes"}
  - {q: "are test rides free", verdict: "yes"}
  - {q: "Can the Towpath battery be charged off the bike?", verdict: "yes"}
  - {q: "Can I pay in instalments?", verdict: "yes"}
  - {q: "Is the Tuck lighter than the Towpath?", verdict: "yes"}
  - {q: "will you recycle my dead battery", verdict: "yes"}
  - {q: "Is it true that brake pads aren't covered by the warranty?", verdict: "yes"}
  - {q: "Has Brandvold retired?", verdict: "yes"}
  - {q: "Is the frame covered for six years?", verdict: "yes"}
  - {q: "Do I get a free replacement for a C42 charger?", verdict: "yes"}
  - {q: "Can I fit a child seat to the Tuck F1?", verdict: "no"}
  - {q: "can i jet wash it", verdict: "no"}
  - {q: "Does the Towpath 3 come in red?", verdict: "no"}
  - {q: "Is the Aldermoor showroom still closed?", verdict: "no"}
  - {q: "Did the Halden Pocket beat the Tuck F1 to the award?", verdict: "no"}
  - {q: "Is it true that the Tuck F1 is being discontinued?", verdict: "no"}
  - {q: "Is the Towpath 3 still £1,799?", verdict: "no"}
  - {q: "I have an e-bike from another brand. Will your workshop fix it?", verdict: "no"}
  - {q: "Do the bikes have a throttle?", verdict: "no"}
  - {q: "Can I order the Drayman now?", verdict: "no"}
  - {q: "Is Brandvold the head of design?", verdict: "no"}
  - {q: "is delivery to Ireland free", verdict: "no"}
  - {q: "Is the motor warranty five years?", verdict: "no"}
  - {q: "Is it true that you don't accept credit cards?", verdict: "no"}
  - {q: "Are batch C41 chargers affected by the recall?", verdict: "no"}
  - {q: "Do you deliver to Belgium?", verdict: null}
  - {q: "can I pay with paypal", verdict: null}
  - {q: "Does the Tuck F1 have hydraulic disc brakes?", verdict: null}
  - {q: "Does the Tuck come in cream?", verdict: null}
  - {q: "Will the Drayman take two child seats?", verdict: null}
  - {q: "Is the Kestwick showroom open on Mondays?", verdict: null}
  - {q: "Has my refund been sent?", verdict: null}
  - {q: "Does the Towpath 3 come with lights?", verdict: null}
  - {q: "Does the Fennick Ride app work on a smartwatch?", verdict: null}
  - {q: "Will the Towpath price go up again in 2027?", verdict: null}
  - {q: "Did Fennick win an award in 2024?", verdict: null}
  - {q: "is there a student discount", verdict: null}
  - {q: "Is it true that you don't sell panniers?", verdict: null}
  - {q: "Is the charger covered for two years?", verdict: null}
  - {q: "Is my bike ready to pick up?", verdict: null}
  - {q: "Will it be windy tomorrow?", verdict: null}
  - {q: "Can I hire a bike for the weekend?", verdict: null}
  - {q: "Does the Towpath 2 use the same battery?", verdict: null}
