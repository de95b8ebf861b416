documents:
  - title: Hobwick Crisp 400 air fryer manual
    text: |
      # Crisp 400 air fryer

      ## Before first use

      Remove all packaging, including the cardboard insert under the crisper plate. Stand the fryer on a level, heat-resistant surface and leave at least 12 cm of space behind the air outlet. A faint smell of hot plastic is normal for the first three uses. **Never fill the basket with oil.**

      ## Specifications

      The single basket holds 4.2 litres, enough for two or three people. It draws 1,500 watts and weighs 4.6 kg. The temperature can be set from 80°C to 200°C. The power cord is 90 cm long. This model has no Wi-Fi and does not work with the Hobwick app.

      ## Cooking guide

      | Food | Temperature | Time |
      |---|---|---|
      | Frozen chips | 200°C | 16 minutes |
      | Chicken thighs | 190°C | 22 minutes |
      | Salmon fillet | 180°C | 9 minutes |
      | Broccoli | 170°C | 7 minutes |

      ## Cleaning

      The basket and crisper plate are dishwasher safe. Do not use steel wool, which strips the ceramic coating. To clean the heating element:

      1. Unplug the fryer and let it cool for half an hour.
      2. Take out the basket and turn the unit upside down on a towel.
      3. Brush the coil with a soft, damp brush.
      4. Let it dry completely before plugging it in.

      ## Troubleshooting

      White smoke means that fat is burning in the bottom of the basket, so pour it away before you continue. Code E1 appears when the basket is not pushed fully home. Code E4 indicates a failed temperature sensor, which needs a workshop repair.
  - title: Hobwick Crisp 800 Duo quick guide
    text: |
      # Crisp 800 Duo

      Our family air fryer has two drawers that run independently. Together they hold 8.6 litres. It is rated at 2,400 watts and reaches a maximum of 230°C. Plug it straight into a wall socket, never into an extension lead.

      ## Finishing two foods together

      1. Press Zone 1 and choose a time and temperature.
      2. Do the same for Zone 2.
      3. Press **Sync**, then Start. The shorter programme waits until it is needed.

      ## Connecting to the app

      The Duo joins 2.4 GHz networks only.

      1. Install the Hobwick app and sign in.
      2. Hold the Link button for five seconds, until the light blinks blue.
      3. Choose Add appliance and enter your Wi-Fi password.

      ## Everyday use

      To silence the beeps, hold Time and Temp together for three seconds. Keep Warm holds food at 70°C for up to 45 minutes. The drawers must be washed by hand, because dishwasher detergent clouds their windows.
  - title: Whirlo blenders
    text: |
      The Whirlo Go is our cordless blender for single servings. Its cup takes 450 ml. A full charge over USB-C needs two and a half hours and gives about 15 blends. It is not designed to crush ice, and hot liquids must never be put in it. It comes in sage, coral and white only.

      The Whirlo Pro is a countertop model with a 1,200-watt motor. Its glass jug takes 1.8 litres. It crushes ice and can blend soup at up to 80°C, provided that the vent in the lid is open. A tamper and a recipe booklet are included in the box.

      If the Pro cuts out in the middle of a blend, the overheat protector has tripped: unplug it and wait 20 minutes. A leak from the bottom of the jug usually means that the rubber gasket is twisted or worn. New gaskets cost £4.50 for a pack of two. Never put the motor base of either blender in water.
  - title: Warranty and repairs
    text: |
      # Warranty and repairs

      ## Length of cover

      | Product | Warranty | Repair fee after warranty |
      |---|---|---|
      | Crisp 400 | 2 years | £35 |
      | Crisp 800 Duo | 3 years | £55 |
      | Whirlo Go | 12 months | Not repairable |
      | Whirlo Pro | 5 years | £48 |

      Register within 60 days of purchase and we add six months of cover free of charge. The serial number is printed on a silver label underneath the appliance.

      ## What is excluded

      The warranty does not cover accidental damage, scratched coatings or use in a commercial kitchen. It belongs to the first buyer and cannot be transferred.

      ## Making a claim

      1. Find your receipt or order confirmation.
      2. Complete the [claim form](https://hobwick.example/claim) and attach a photo of the fault.
      3. Print the prepaid label that we email to you.
      4. Hand the parcel in at any post office.

      Most repairs are finished within ten working days. We do not lend appliances while yours is away.
  - title: Delivery and returns
    text: |
      ## Delivery

      Standard UK delivery costs £4.95 and takes three to five working days. It is free on orders over £60. Next-day delivery is £8.50 if you order before 2 pm. We also ship to Ireland, France and Denmark for a flat £14. We cannot deliver to PO boxes.

      ## Paying

      You can pay by Visa, Mastercard or PayPal, among other methods shown at checkout. Cheques are not accepted.

      ## Changed your mind?

      You have 45 days from delivery to send back an unused appliance in its original box. Return postage is free within the UK. Refunds reach your original payment method within a week of the parcel arriving. Engraved blender cups cannot be returned unless they are faulty.

      ## Talk to us

      Ring customer care on 01632 960418. Lines are open Monday to Friday only, from 8 am to 6 pm.
  - title: Recycling your old appliance
    text: |
      Electrical goods should never go in the household bin. When you buy from us, we will take back one old appliance of the same kind, whoever made it. The steel and copper are recovered, and the plastic is ground down for garden furniture. As a thank-you, you receive a £10 voucher towards accessories.

      To have an old appliance collected:

      1. Tick **Take my old one** in your basket.
      2. Empty it and wipe off any grease.
      3. Pack it in the box that your new appliance came in.
      4. Choose a pickup day using the link in your dispatch email.

      Our packaging is made entirely from cardboard and paper pulp. Flatten it and put it out with your ordinary recycling.
news:
  - {title: "Crisp 800 Duo price change", date: "2025-03-03", text: "The Crisp 800 Duo goes up from £149 to £159 today. Hobwick blamed the cost of steel. Blender prices are unchanged."}
  - {title: "Tarnley showroom closes", date: "2025-04-14", text: "Hobwick's Tarnley showroom is closed after a burst water main flooded the ground floor. Cookery classes there are suspended. Online orders are not affected."}
  - {title: "Hobwick buys Panmere", date: "2025-06-09", text: "Hobwick has bought the bakeware maker Panmere for £12 million. All 85 Panmere staff will keep their jobs. The brand will keep its name."}
  - {title: "Whirlo Go cable recall", date: "2025-08-05", text: "Hobwick is recalling charging cables supplied with Whirlo Go blenders from batch G24. The plug can overheat during charging. Owners will be sent a new cable free of charge."}
  - {title: "Reminder: Whirlo Go cables recalled", date: "2025-08-26", text: "Hobwick is recalling the charging cables supplied with Whirlo Go blenders from batch G24. The plug can overheat while charging. Owners will be sent a new cable free of charge. No injuries have been reported."}
  - {title: "Tarnley showroom reopens", date: "2025-09-20", text: "The Tarnley showroom reopened today after five months of repairs. It now has a demonstration kitchen with 16 seats. Cookery classes run there every Thursday evening."}
  - {title: "New chief executive", date: "2025-11-03", text: "Okonedo has taken over as chief executive of Hobwick. She succeeds Brandt, who retired after eleven years. She was previously the company's head of design."}
  - {title: "Duo price rises again", date: "2026-01-12", text: "The Crisp 800 Duo now costs £175, up from £159. It is the second increase in a year. The Crisp 400 stays at £79."}
  - {title: "Hobwick takes rival to court", date: "2026-02-04", text: "Hobwick has sued Vantrello, alleging that it copied the Duo's drawer latch. Vantrello rejects the claim. No hearing date has been set."}
  - {title: "Crisp 400 is staying", date: "2026-02-23", text: "Posts on a bargain forum claimed that the Crisp 400 was being discontinued. Hobwick said that the rumour is false and that production continues. It added that it is considering an espresso machine for 2027, but has made no decision."}
questions:
  - {q: "how do I get you to pick up my old fryer for recycling", answers: ["Tick Take my old one", "Choose a pickup day"], steps: true}
  - {q: "how big is the basket on the crisp 400", answers: ["holds 4.2 litres"]}
  - {q: "Crisp 800 Duo wattage", answers: ["2,400 watts"]}
  - {q: "How heavy is the Crisp 400?", answers: ["weighs 4.6 kg"]}
  - {q: "My kitchen is tiny. How much room do I need to leave behind the Crisp 400?", answers: ["12 cm of space"]}
  - {q: "my air fryer is showing E4", answers: ["failed temperature sensor"]}
  - {q: "why is there white smoke coming out of my fryer", answers: ["fat is burning"]}
  - {q: "how hot does the duo get", answers: ["maximum of 230°C"]}
  - {q: "How do I clean the heating element?", answers: ["Unplug the fryer and let it cool", "Brush the coil"], steps: true}
  - {q: "how do i get the duo on my wifi", answers: ["Install the Hobwick app", "Hold the Link button"], steps: true}
  - {q: "How can I make both drawers finish at the same time?", answers: ["Press Zone 1", "Press Sync"], steps: true}
  - {q: "how to claim on the warrenty", answers: ["Find your receipt", "Complete the claim form"], steps: true}
  - {q: "The Duo keeps waking the baby. How do I turn off the beeping?", answers: ["hold Time and Temp together"]}
  - {q: "how long do I cook salmon for", answers: ["Salmon fillet"]}
  - {q: "How long is the Whirlo Pro guaranteed for?", answers: ["5 years"]}
  - {q: "what's the repair fee for a Crisp 400 that is out of warranty", answers: ["£35"]}
  - {q: "How long does the Whirlo Go take to charge?", answers: ["two and a half hours"]}
  - {q: "blender jug is leaking underneath", answers: ["gasket is twisted or worn"]}
  - {q: "what colours can I get the Go in", answers: ["sage, coral and white"]}
  - {q: "where do i find the serial no", answers: ["silver label underneath"]}
  - {q: "How much do I have to spend to get free shipping?", answers: ["orders over £60"]}
  - {q: "how many days do I get to return something", answers: ["45 days from delivery"]}
  - {q: "customer care phone number", answers: ["01632 960418"]}
  - {q: "How much is the Crisp 800 Duo?", answers: ["now costs £175"]}
  - {q: "who is hobwick's CEO", answers: ["Okonedo has taken over"]}
  - {q: "What did Hobwick pay for Panmere?", answers: ["£12 million"]}
  - {q: "which batch is affected by the recall", answers: ["batch G24"]}
  - {q: "What's wrong with the recalled cables?", answers: ["The plug can overheat"]}
  - {q: "when are the cookery classes", answers: ["every Thursday evening"]}
  - {q: "Why is Hobwick suing Vantrello?", answers: ["copied the Duo's drawer latch"]}
  - {q: "what's the latest on the Tarnley showroom", answers: ["showroom reopened today", "demonstration kitchen with 16 seats"]}
  - {q: "How heavy is the Crisp 800 Duo?", answers: []}
  - {q: "how long is the power cord on the duo", answers: []}
  - {q: "How many litres does the Crisp 600 hold?", answers: []}
  - {q: "whirlo go motor wattage", answers: []}
  - {q: "What does code E2 mean?", answers: []}
  - {q: "how long do I cook pork chops for", answers: []}
  - {q: "What colours does the Whirlo Pro come in?", answers: []}
  - {q: "How much is the Whirlo Pro?", answers: []}
  - {q: "How do I remove the Duo from the app?", answers: []}
  - {q: "how long is the warranty on Panmere baking tins", answers: []}
  - {q: "How much is delivery to Australia?", answers: []}
  - {q: "how much is a replacement glass jug", answers: []}
  - {q: "Who is Hobwick's finance director?", answers: []}
  - {q: "Why was the Crisp 400 recalled?", answers: []}
  - {q: "how much do the cookery classes cost", answers: []}
  - {q: "What are the opening hours of the Tarnley showroom?", answers: []}
  - {q: "how loud is the crisp 400 in decibels", answers: []}
  - {q: "I've had the Pro a while now. How do I sharpen the blades?", answers: []}
  - {q: "How much is Hobwick claiming in damages from Vantrello?", answers: []}
  - {q: "where is my order HW-20931", answers: []}
  - {q: "What date did I register my fryer?", answers: []}
  - {q: "which card did I pay with", answers: []}
  - {q: "What's the capital of Mongolia?", answers: []}
  - {q: "recommend a good film for tonight", answers: []}
  - {q: "how do I change a bike tyre", answers: []}
verdicts:
  - {q: "Can the Crisp 400 basket go in the dishwasher?", verdict: "yes"}
  - {q: "Do you ship to Denmark?", verdict: "yes"}
  - {q: "can i pay with paypal", verdict: "yes"}
  - {q: "Does the Whirlo Pro crush ice?", verdict: "yes"}
  - {q: "Just unboxed my Crisp 400. Is a plastic smell normal at first?", verdict: "yes"}
  - {q: "Is it true that you don't accept cheques?", verdict: "yes"}
  - {q: "is the whirlo go cordless", verdict: "yes"}
  - {q: "Does the Pro come with a tamper?", verdict: "yes"}
  - {q: "Are returns free in the UK?", verdict: "yes"}
  - {q: "Is the Duo's warranty 3 years?", verdict: "yes"}
  - {q: "do I get extra cover for registering within 60 days", verdict: "yes"}
  - {q: "Has the Tarnley showroom reopened?", verdict: "yes"}
  - {q: "Did Hobwick acquire Panmere?", verdict: "yes"}
  - {q: "Is Okonedo the chief executive?", verdict: "yes"}
  - {q: "Will I get a free replacement for my recalled cable?", verdict: "yes"}
  - {q: "Is it true that the Crisp 400 doesn't have Wi-Fi?", verdict: "yes"}
  - {q: "can the two drawers on the duo run separately", verdict: "yes"}
  - {q: "Are the Duo's drawers dishwasher safe?", verdict: "no"}
  - {q: "can I crush ice in the whirlo go", verdict: "no"}
  - {q: "Does the Duo work on 5 GHz wifi?", verdict: "no"}
  - {q: "My socket is far away. Can I run the Duo off an extension lead?", verdict: "no"}
  - {q: "Does the warranty cover accidental damage?", verdict: "no"}
  - {q: "Does the Whirlo Go come in black?", verdict: "no"}
  - {q: "Are your phone lines open on Saturday?", verdict: "no"}
  - {q: "do you deliver to PO boxes", verdict: "no"}
  - {q: "Is the Crisp 400 a 2,400 watt fryer?", verdict: "no"}
  - {q: "Is the Tarnley showroom still closed?", verdict: "no"}
  - {q: "Did Panmere buy Hobwick?", verdict: "no"}
  - {q: "Is the Crisp 400 being discontinued?", verdict: "no"}
  - {q: "Does the Duo still cost £159?", verdict: "no"}
  - {q: "Is Brandt still chief executive?", verdict: "no"}
  - {q: "Is it true that you don't ship to Ireland?", verdict: "no"}
  - {q: "Do you ship to Spain?", verdict: null}
  - {q: "can i pay with apple pay", verdict: null}
  - {q: "Is the Whirlo Pro jug dishwasher safe?", verdict: null}
  - {q: "Does the Whirlo Pro come in white?", verdict: null}
  - {q: "Does the Duo come with a recipe booklet?", verdict: null}
  - {q: "Do the Duo's drawers have a ceramic coating?", verdict: null}
  - {q: "Will Hobwick launch an espresso machine in 2027?", verdict: null}
  - {q: "Will Hobwick win the case against Vantrello?", verdict: null}
  - {q: "Has my refund been sent?", verdict: null}
  - {q: "is my blender from batch G24", verdict: null}
  - {q: "Can I use foil in the Crisp 400?", verdict: null}
  - {q: "Does the Crisp 600 have Wi-Fi?", verdict: null}
  - {q: "Is there parking at the Tarnley showroom?", verdict: null}
  - {q: "Is it true that you don't offer a student discount?", verdict: null}
  - {q: "Did the Duo's price go up in 2024?", verdict: null}
  - {q: "Does the Crisp 400 have a Keep Warm setting?", verdict: null}
  - {q: "Is next-day delivery available to France?", verdict: null}
  - {q: "Is it going to snow tomorrow?", verdict: null}
