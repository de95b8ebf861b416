documents:
  - title: Orvane M3 camera guide
    text: |
      # Orvane M3

      The M3 is our travel camera, built around a 26-megapixel APS-C sensor. It weighs 412 g with the battery and card fitted. The body is **not weather-sealed**, so keep it out of rain and blowing sand.

      ## Power

      One VB-20 battery lasts for about 380 shots. It charges inside the camera over USB-C in 150 minutes. The lamp beside the port glows amber while charging and goes out when the battery is full.

      ## Recording

      There is a single SD card slot under the battery door. Video is recorded at up to 4K at 30 frames per second, and each clip stops after 29 minutes. A pop-up flash is released by the lever to the left of the viewfinder.

      ## Sending pictures to a phone

      1. Install the Orvane Link app and switch on Bluetooth.
      2. On the camera, open Network and choose Pair.
      3. Scan the code on the rear screen with the app.
      4. Tick the pictures you want and tap Import.

      ## Restoring the defaults

      Hold the Menu and Playback buttons together for eight seconds to restore the factory settings. Pictures on the card are not erased.
  - title: Orvane M8 camera guide
    text: |
      # Orvane M8

      Made for working photographers, the M8 has a 45-megapixel full-frame sensor in a magnesium body. It weighs 695 g ready to shoot. Seals at every joint protect it against rain and dust, and it works at temperatures down to minus 15 degrees Celsius. It has no built-in flash.

      ## Power

      The larger VB-45 battery gives about 610 shots. Batteries from the M3 do not fit. An optional grip holds two more batteries and adds a second shutter button.

      ## Recording

      Two CFexpress slots sit behind the side door. The camera shoots bursts at 18 frames per second with continuous autofocus. Video goes up to 6K, with no limit on clip length.

      ## Updating the firmware

      1. Download the update file from [our support site](https://orvane.example/support).
      2. Copy it to the top folder of an empty card.
      3. Put the card in slot 1 and choose Setup, then Version.
      4. Press OK and leave the camera alone until it restarts.

      ## Error codes

      Error E41 means that the lens contacts are dirty; wipe them with a dry cloth. Error E52 means that the camera has overheated and must rest for ten minutes.
  - title: Lenses and tripods
    text: |
      # Lenses

      Every lens below uses the OV mount and fits both the M3 and the M8.

      | Lens | Filter thread | Closest focus | Price |
      |---|---|---|---|
      | Street 35mm | 52 mm | 0.24 m | £329 |
      | Portrait 85mm | 67 mm | 0.80 m | £649 |
      | Field 100-400mm | 77 mm | 1.20 m | £1,390 |

      Only the Field 100-400mm has optical stabilisation. A hood comes in the box with each lens.

      # Tripods

      ## Heron

      The legs are carbon fibre. It supports up to 12 kg and extends to a height of 168 cm. Spiked feet are included.

      ## Wren

      This aluminium model folds down to 31 cm, short enough for a day bag. It supports up to 4 kg. The centre column can be reversed for close-ups near the ground.
  - title: Warranty, repairs and care
    text: |
      Camera bodies are guaranteed for two years from the date of purchase, and lenses for five years. Registering a body within 60 days adds a third year at no charge. The guarantee does not cover drops or liquid damage. It passes to the new owner if you sell the equipment with its receipt.

      To book a repair, fill in the service form on our website and print the prepaid label. Remove the strap and memory card before packing. Most repairs are finished within twelve working days. If you turn down our estimate, we charge an inspection fee of £28.

      Professional sensor cleaning costs £39. For loose dust you can do the job at home:

      1. Take off the lens and choose Manual Clean in the Setup menu.
      2. Hold the camera with the opening facing the floor.
      3. Puff a hand blower a few times without touching the glass.

      Never use canned air on the sensor, because the propellant leaves marks.
  - title: Ordering from the Orvane shop
    text: |
      ## Delivery

      Standard delivery is free on orders over £75 and otherwise costs £4.95. Order before 2 pm on a weekday and we dispatch the same day. We deliver to addresses in the UK, Ireland and Denmark, among other countries. Spare batteries cannot be sent by air.

      ## Paying

      We take Visa, Mastercard and bank transfers. Cheques are not accepted. Students receive 12% off lenses once their enrolment has been verified.

      ## Changing your mind

      You can return equipment within 21 days of delivery. A camera must show fewer than 200 shutter actuations to qualify for a full refund. Opened memory cards cannot be returned. Refunds reach the original payment method in five working days.

      ## Trade-in

      We buy used Orvane bodies and lenses, but no other brands. Trade-ins are paid in shop credit only. A quote is valid for a fortnight.
news:
  - {title: "M8 price goes up", date: "2025-02-10", text: "Orvane has raised the price of the M8 body from £2,299 to £2,449. The company blamed the cost of sensors. The M3 stays at £849."}
  - {title: "Carwick service centre shuts", date: "2025-04-03", text: "The Orvane service centre in Carwick is closed after a burst water main flooded its workshop. Repairs are being sent to Dunmere in the meantime."}
  - {title: "M8 takes the Golden Aperture", date: "2025-05-19", text: "The Orvane M8 beat the Kessori Z1 to win the 2025 Golden Aperture award. Judges praised its autofocus. Orvane marked the win with a summer cashback offer of £150."}
  - {title: "Carwick service centre reopens", date: "2025-07-14", text: "The Carwick service centre has reopened with a new clean room. Its counter is open Tuesday to Saturday."}
  - {title: "Orvane buys Strapworth", date: "2025-09-08", text: "Orvane has bought the bag maker Strapworth for £14 million. All 60 Strapworth staff keep their jobs."}
  - {title: "Charger recalled", date: "2025-11-04", text: "Orvane is recalling the DC-2 dual charger because its casing can crack and expose live pins. Owners should stop using it and claim a free replacement."}
  - {title: "Reminder on charger recall", date: "2025-11-25", text: "Orvane is recalling the DC-2 dual charger because its casing can crack and expose live pins. Owners are urged to stop using it and claim a free replacement. No injuries have been reported."}
  - {title: "Second rise for the M8", date: "2026-01-12", text: "The M8 body now costs £2,599, its second increase in a year. Lens prices are unchanged."}
  - {title: "M3 is staying", date: "2026-02-06", text: "Orvane has denied reports that it is about to discontinue the M3. The head of product, Tanabe, said production will continue until at least 2028. A blog's separate claim that an Orvane drone is coming remains unconfirmed."}
  - {title: "Macro lens announced", date: "2026-03-17", text: "Orvane will release a 90mm macro lens in October 2026. It is not yet available to order, and no price has been set."}
questions:
  - {q: "how heavy is the m3", answers: ["412 g"]}
  - {q: "What's the resolution of the M8 sensor?", answers: ["45-megapixel"]}
  - {q: "I'm off hiking for a weekend. How many photos will the M3 take on one charge?", answers: ["about 380 shots"]}
  - {q: "m8 batery life", answers: ["about 610 shots"]}
  - {q: "How long does the M3 take to charge?", answers: ["150 minutes"]}
  - {q: "my M8 is showing E41", answers: ["lens contacts are dirty"]}
  - {q: "how cold can it get before the M8 stops working", answers: ["minus 15 degrees"]}
  - {q: "Which memory cards does the M8 take?", answers: ["Two CFexpress slots"]}
  - {q: "How do I get photos from the M3 onto my mobile?", answers: ["Install the Orvane Link app"], steps: true}
  - {q: "how to install new firmware on the m8", answers: ["Download the update file"], steps: true}
  - {q: "How can I get dust off the sensor myself?", answers: ["choose Manual Clean"], steps: true}
  - {q: "how do i factory reset an M3", answers: ["Hold the Menu and Playback buttons"]}
  - {q: "How do I send my camera in to be fixed?", answers: ["fill in the service form"]}
  - {q: "what size filter for the 85mm", answers: ["67 mm"]}
  - {q: "How much is the Street 35mm?", answers: ["£329"]}
  - {q: "minimum focusing distance of the 100-400", answers: ["1.20 m"]}
  - {q: "How much weight can the Heron hold?", answers: ["up to 12 kg"]}
  - {q: "wren folded length", answers: ["31 cm"]}
  - {q: "How long is the warranty on a lens?", answers: ["lenses for five years"]}
  - {q: "how long have i got to send something back", answers: ["within 21 days"]}
  - {q: "What discount do students get?", answers: ["12% off lenses"]}
  - {q: "repair turnaround time", answers: ["twelve working days"]}
  - {q: "What does the M8 cost now?", answers: ["£2,599"]}
  - {q: "Why was the dual charger recalled?", answers: ["casing can crack"]}
  - {q: "who bought strapworth", answers: ["Orvane has bought the bag maker"]}
  - {q: "How much did Orvane pay for the bag company?", answers: ["£14 million"]}
  - {q: "when is the macro lens coming out", answers: ["October 2026"]}
  - {q: "Which camera won the 2025 Golden Aperture?", answers: ["M8 beat the Kessori Z1"]}
  - {q: "What days can I visit the Carwick service centre?", answers: ["Tuesday to Saturday"]}
  - {q: "Who is Orvane's head of product?", answers: ["Tanabe"]}
  - {q: "How long does the M8 take to charge?", answers: []}
  - {q: "how heavy is the m5", answers: []}
  - {q: "What is the M3's burst rate for stills?", answers: []}
  - {q: "my M8 is showing E17", answers: []}
  - {q: "How tall does the Wren go?", answers: []}
  - {q: "heron folded length", answers: []}
  - {q: "How much does the Heron tripod weigh?", answers: []}
  - {q: "what size filter for the 90mm macro", answers: []}
  - {q: "How long is the warranty on a tripod?", answers: []}
  - {q: "How do I roll the M8 back to older firmware?", answers: []}
  - {q: "How much is the battery grip?", answers: []}
  - {q: "What does express delivery cost?", answers: []}
  - {q: "Which camera won the 2024 Golden Aperture?", answers: []}
  - {q: "Why was the VB-45 battery recalled?", answers: []}
  - {q: "Who is Orvane's finance director?", answers: []}
  - {q: "what days is the dunmere workshop open", answers: []}
  - {q: "How many megapixels does the Kessori Z1 have?", answers: []}
  - {q: "What discount do teachers get?", answers: []}
  - {q: "where is my order 55182", answers: []}
  - {q: "What's the serial number of the camera I registered?", answers: []}
  - {q: "How much shop credit have I got left?", answers: []}
  - {q: "how long do you boil an egg", answers: []}
  - {q: "What is the capital of Mongolia?", answers: []}
  - {q: "best way to learn the trumpet", answers: []}
verdicts:
  - {q: "Can I use the M8 in the rain?", verdict: "yes"}
  - {q: "does the m3 have a flash", verdict: "yes"}
  - {q: "Can the M3 be charged over USB-C?", verdict: "yes"}
  - {q: "I have an M3. Does the Portrait 85mm fit it?", verdict: "yes"}
  - {q: "Is a lens hood included?", verdict: "yes"}
  - {q: "Is the Heron made of carbon fibre?", verdict: "yes"}
  - {q: "Does the warranty transfer to a second-hand buyer who has the receipt?", verdict: "yes"}
  - {q: "do you ship to denmark", verdict: "yes"}
  - {q: "Is it true that you don't take cheques?", verdict: "yes"}
  - {q: "Can I pay by bank transfer?", verdict: "yes"}
  - {q: "Is the Carwick service centre open again?", verdict: "yes"}
  - {q: "Did Orvane acquire Strapworth?", verdict: "yes"}
  - {q: "Has the DC-2 charger been recalled?", verdict: "yes"}
  - {q: "Did the M8 beat the Kessori Z1 to the Golden Aperture?", verdict: "yes"}
  - {q: "Is it true that a reset of the M3 doesn't delete photos?", verdict: "yes"}
  - {q: "Will Orvane release a macro lens?", verdict: "yes"}
  - {q: "Will the M3 still be in production in 2027?", verdict: "yes"}
  - {q: "Is the M3 weather-sealed?", verdict: "no"}
  - {q: "Does the M8 have a built-in flash?", verdict: "no"}
  - {q: "can i put my m3 battery in an m8", verdict: "no"}
  - {q: "Does the M3 have two card slots?", verdict: "no"}
  - {q: "Is the Street 35mm optically stabilised?", verdict: "no"}
  - {q: "Can the Wren carry a 7 kg rig?", verdict: "no"}
  - {q: "I dropped my camera on the stairs. Does the guarantee cover that?", verdict: "no"}
  - {q: "Is canned air OK for cleaning the sensor?", verdict: "no"}
  - {q: "Can I get cash for a trade-in?", verdict: "no"}
  - {q: "Do you take Kessori cameras as trade-ins?", verdict: "no"}
  - {q: "Is the M8 still £2,449?", verdict: "no"}
  - {q: "Did Strapworth buy Orvane?", verdict: "no"}
  - {q: "Can I order the macro lens already?", verdict: "no"}
  - {q: "Will Orvane discontinue the M3 in 2026?", verdict: "no"}
  - {q: "Will Orvane launch a drone?", verdict: null}
  - {q: "Will there be a summer cashback offer in 2026?", verdict: null}
  - {q: "Can the M8 be charged over USB-C?", verdict: null}
  - {q: "Does the M3 have a touchscreen?", verdict: null}
  - {q: "Does the Wren come with spiked feet?", verdict: null}
  - {q: "do you ship to portugal", verdict: null}
  - {q: "Can I pay with PayPal?", verdict: null}
  - {q: "Is the Field 100-400mm weather-sealed?", verdict: null}
  - {q: "Is the M3 body made of magnesium?", verdict: null}
  - {q: "Did Orvane win the Golden Aperture in 2023?", verdict: null}
  - {q: "Has my repair been finished?", verdict: null}
  - {q: "Do you lend out a camera during repairs?", verdict: null}
  - {q: "Is it true that the M8 has no GPS?", verdict: null}
  - {q: "Is the macro lens weather-sealed?", verdict: null}
  - {q: "Do penguins have knees?", verdict: null}
  - {q: "Is Lisbon bigger than Porto?", verdict: null}
  - {q: "can you freeze cooked rice", verdict: null}
