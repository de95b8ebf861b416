documents:
  - title: Our sofas
    text: |
      Every Aldermoor & Pike sofa is made to order in our workshop in Shropshire. Not sure about a colour? We will post you up to six fabric swatches free of charge.

      ### The Marlow

      A deep, low three-seater for long Sunday afternoons. It is 218 cm wide and 102 cm deep. The seat cushions are filled with duck feather around a foam core. The covers come off and can be machine washed at 30 degrees. Its legs unscrew, so it will pass through a doorway as narrow as 72 cm. Allow eight weeks for us to make it.

      ### The Tansy

      A neat two-seater for smaller rooms, 164 cm wide and 88 cm deep. It comes in velvet only, in moss, ink or rust. The covers are fixed and cannot be removed. It weighs 39 kg. Allow five weeks for us to make it.

      ### The Dormer

      Our sofa bed opens with one pull into a standard double. The mattress is pocket sprung and 14 cm thick. There is a storage drawer underneath for bedding. It holds two sleepers with a combined weight of up to 200 kg.

      ### Living with your sofa

      Plump the cushions daily and swap them round each week so that they wear evenly. Vacuum with a soft brush on a low setting. A little creasing in the first few months is natural as the fabric relaxes. Put felt pads under the feet if you have wooden floors, and always lift rather than drag.
  - title: Delivery
    text: |
      # Getting it home

      | Service | What you get | Price |
      |---|---|---|
      | Small parcel | Cushions, lamps and spare parts by courier | £5.95 |
      | Doorstep | Furniture left at your ground-floor entrance | £29 |
      | White glove | Carried to any room, assembled, packaging taken away | £65 |

      We deliver furniture to mainland Britain only. Our vans run Monday to Saturday, never on Sundays. The evening before, we text you a two-hour arrival window. Someone aged 18 or over must be there to sign. If nobody is home, a second attempt costs £40.

      ## Changing your date

      You can move a delivery for free until 72 hours beforehand.

      1. Follow the tracking link in your confirmation email.
      2. Choose **Rearrange** and pick a new day.
      3. Confirm with the code we text you.

      ## Your old sofa

      We can take away your old sofa for £55 and pass it to a reuse charity. It must still have its fire label. We do not collect old mattresses.
  - title: Returns, guarantees and payment
    text: |
      Changed your mind? Stock items can be returned within 21 days of delivery. Made-to-order pieces cannot be returned unless they are faulty, but you may cancel one within 48 hours of ordering. Refunds reach your original payment method in seven working days.

      To send something back:

      1. Fill in the [returns form](https://aldermoorpike.example/returns) with your order number.
      2. Repack the item, in its own box if you still have it.
      3. Book a collection slot when we call you.

      If anything arrives damaged, email photographs to care@aldermoorpike.example within three days and we will put it right.

      Sofa frames are guaranteed for 15 years. Dining tables are guaranteed for five years. The guarantee does not cover fading from sunlight or damage by pets, and it applies to home use only.

      We accept debit cards, credit cards and our own gift cards. We do not take cheques. On orders over £800 you can spread the cost across twelve interest-free monthly payments. Gift cards are valid for 24 months. We do not match other shops' prices.
  - title: Fenwick and Orla dining tables
    text: |
      # Fenwick

      The Fenwick is solid oak with an oiled finish. It seats six, or ten with both leaves in. Closed, it measures 180 cm, and it extends to 270 cm.

      ## Assembly

      You will need two people and about 25 minutes. An Allen key is included.

      1. Lay the top face down on a blanket.
      2. Bolt each leg to its numbered corner.
      3. Lift the table upright without leaning it on the legs.
      4. Tighten the bolts again after a fortnight.

      ## Care

      Rub in a coat of hardwax oil every six months. Keep it at least a metre from radiators. To lift a water ring:

      1. Let the mark dry out overnight.
      2. Sand lightly along the grain with 240-grit paper.
      3. Re-oil the patch and buff with a cotton cloth.

      # Orla

      The Orla is a round pedestal table with a white marble top, 110 cm across. It seats four and does not extend. It arrives fully assembled. Wipe it with warm soapy water, and never use vinegar or lemon, which etch the stone. It is not suitable for outdoor use.
  - title: Visit a showroom
    text: |
      Our Bath showroom is at 4 Fuller's Wharf. It opens from 10 am to 6 pm, Tuesday to Sunday, and is closed on Mondays. There is free parking for customers behind the building. Dogs are welcome, and a lift serves all three floors.

      In York you will find us at 27 Tanner's Lane. The doors open from 9.30 am to 5 pm, seven days a week. It has a small cafe on the mezzanine and a clearance corner, where ex-display pieces sell at up to 40% off.

      Both showrooms offer a free design consultation lasting 45 minutes. Bring your room measurements and a few photographs. You do not need an appointment just to browse.

      Interior designers and architects can open a trade account, which gives a 12% discount. For anything else, ring the customer team on 01632 960 235 on weekdays, and someone who knows the range will pick up.
news:
  - {title: "Marlow price update", date: "2025-02-01", text: "The Marlow goes up from £1,350 to £1,450. Timber and feather both cost more than they did a year ago."}
  - {title: "York showroom flooded", date: "2025-03-18", text: "Our York showroom is closed after a burst water main flooded the ground floor. Nobody was hurt. Deliveries are not affected."}
  - {title: "York reopens", date: "2025-06-07", text: "The York showroom has reopened with a new stone floor. Repairs cost £210,000."}
  - {title: "Weaving mill joins the family", date: "2025-07-22", text: "Aldermoor & Pike has bought Crake Mill, which has woven its fabrics since 1998. The mill's 34 staff all stay on."}
  - {title: "Pippin stool recall", date: "2025-09-03", text: "We are recalling the Pippin bar stool because a weld on the footrest can fail. Stop using it and contact us for a full refund. No other product is affected."}
  - {title: "Pippin stool recall: second notice", date: "2025-10-01", text: "We are still recalling the Pippin bar stool because a weld on the footrest can fail. Please stop using it and contact us for a full refund. No other product is affected."}
  - {title: "Dormer wins design prize", date: "2025-11-13", text: "The Dormer has won the Golden Dovetail award for 2025. It beat Hollin Home's Nook daybed, which came second."}
  - {title: "Marlow price rises again", date: "2026-01-05", text: "The Marlow now costs £1,590. Orders placed before today keep the old price."}
  - {title: "New head of design", date: "2026-02-16", text: "Nakagawa is our new head of design. She takes over from Prewitt, who has left to teach."}
  - {title: "Bath is staying open", date: "2026-03-09", text: "A rumour that the Bath showroom is closing down is false. We have just renewed the lease until 2034."}
  - {title: "Glasgow plans", date: "2026-04-20", text: "We hope to open a third showroom, in Glasgow, in autumn 2027. No site has been chosen yet."}
questions:
  - {q: "how wide is the marlow", answers: ["218 cm wide"]}
  - {q: "What's inside the Marlow's cushions?", answers: ["duck feather"]}
  - {q: "tansy colours", answers: ["moss, ink or rust"]}
  - {q: "I'm moving house soon. What's the lead time on a Tansy?", answers: ["Allow five weeks"]}
  - {q: "how thick is the matress on the sofa bed", answers: ["14 cm thick"]}
  - {q: "How many fabric samples can I get?", answers: ["up to six fabric swatches"]}
  - {q: "how much is white glove delivery", answers: ["£65"]}
  - {q: "What's the postage on a lamp?", answers: ["£5.95"]}
  - {q: "doorstep delivery cost", answers: ["£29"]}
  - {q: "How do I reschedule a delivery?", answers: ["Follow the tracking link"], steps: true}
  - {q: "what do you charge to remove my old couch", answers: ["old sofa for £55"]}
  - {q: "how do i return an item", answers: ["Fill in the returns form"], steps: true}
  - {q: "my table arrived damaged", answers: ["email photographs to"]}
  - {q: "How long is the warranty on a sofa frame?", answers: ["guaranteed for 15 years"]}
  - {q: "when do gift vouchers expire", answers: ["valid for 24 months"]}
  - {q: "How do I put the Fenwick together?", answers: ["Lay the top face down"], steps: true}
  - {q: "A glass left a water ring on my oak table. How do I get it out?", answers: ["Let the mark dry out overnight"], steps: true}
  - {q: "how often should i oil the fenwick", answers: ["every six months"]}
  - {q: "How many people fit round the Orla?", answers: ["seats four"]}
  - {q: "how to clean the marble table", answers: ["warm soapy water"]}
  - {q: "bath showroom opening times", answers: ["10 am to 6 pm"]}
  - {q: "What's the address of the York shop?", answers: ["27 Tanner's Lane"]}
  - {q: "How much does the Marlow cost?", answers: ["£1,590"]}
  - {q: "who's in charge of design", answers: ["Nakagawa is our new head"]}
  - {q: "Why is the Pippin stool being recalled?", answers: ["weld on the footrest"]}
  - {q: "what award did the dormer win", answers: ["Golden Dovetail award"]}
  - {q: "When is the Glasgow store opening?", answers: ["autumn 2027"]}
  - {q: "why did york shut in march 2025", answers: ["burst water main"]}
  - {q: "Who owns Crake Mill?", answers: ["has bought Crake Mill"]}
  - {q: "How much did the York repairs come to?", answers: ["£210,000"]}
  - {q: "how wide is the dormer", answers: []}
  - {q: "How much does the Marlow weigh?", answers: []}
  - {q: "What's inside the Tansy's cushions?", answers: []}
  - {q: "how much does the tansy cost", answers: []}
  - {q: "What's the lead time on a Dormer?", answers: []}
  - {q: "How high is the Fenwick?", answers: []}
  - {q: "how long is the guarantee on wardrobes", answers: []}
  - {q: "where can i park at the york showroom", answers: []}
  - {q: "Manchester showroom opening times", answers: []}
  - {q: "How do I assemble the Larkin bookcase?", answers: []}
  - {q: "how much is next-day express delivery", answers: []}
  - {q: "What did you pay for Crake Mill?", answers: []}
  - {q: "Who won the Golden Dovetail in 2024?", answers: []}
  - {q: "who is the managing director", answers: []}
  - {q: "Why was the Orla recalled?", answers: []}
  - {q: "how do i get red wine out of velvet", answers: []}
  - {q: "What discount do students get?", answers: []}
  - {q: "which country is the Orla's marble from", answers: []}
  - {q: "How many Pippin stools were sold?", answers: []}
  - {q: "Which fabric did I choose on order 77310?", answers: []}
  - {q: "how much is left on my gift card", answers: []}
  - {q: "Where is my driver right now?", answers: []}
  - {q: "what's the capital of Mongolia", answers: []}
  - {q: "How do I tune a ukulele?", answers: []}
  - {q: "explain the offside rule", answers: []}
verdicts:
  - {q: "Can I put the Marlow covers in the washing machine?", verdict: "yes"}
  - {q: "are swatches free", verdict: "yes"}
  - {q: "Does the sofa bed have storage?", verdict: "yes"}
  - {q: "I work all week. Do you deliver on Saturdays?", verdict: "yes"}
  - {q: "Does white glove delivery include assembly?", verdict: "yes"}
  - {q: "can you take my old sofa away", verdict: "yes"}
  - {q: "Is it true that you don't take cheques?", verdict: "yes"}
  - {q: "Can I pay in instalments on a £1,000 order?", verdict: "yes"}
  - {q: "Is the Fenwick solid wood?", verdict: "yes"}
  - {q: "Does the Orla come ready assembled?", verdict: "yes"}
  - {q: "can i bring my dog to the bath showroom", verdict: "yes"}
  - {q: "Has the York showroom reopened?", verdict: "yes"}
  - {q: "Did the Dormer beat the Nook daybed?", verdict: "yes"}
  - {q: "Has the Pippin stool been recalled?", verdict: "yes"}
  - {q: "Do the legs come off the Marlow?", verdict: "yes"}
  - {q: "Is it true that the Orla doesn't extend?", verdict: "yes"}
  - {q: "is there a cafe at york", verdict: "yes"}
  - {q: "Can I get the Tansy in leather?", verdict: "no"}
  - {q: "are the tansy covers removable", verdict: "no"}
  - {q: "Do you deliver furniture to France?", verdict: "no"}
  - {q: "Do your vans deliver on Sundays?", verdict: "no"}
  - {q: "Will you collect my old mattress?", verdict: "no"}
  - {q: "My cat scratched the arm. Does the guarantee cover that?", verdict: "no"}
  - {q: "do you price match", verdict: "no"}
  - {q: "Can I clean the Orla with vinegar?", verdict: "no"}
  - {q: "Is the Bath showroom open on Mondays?", verdict: "no"}
  - {q: "Is it true that the Bath showroom is closing down?", verdict: "no"}
  - {q: "Is the Marlow still £1,450?", verdict: "no"}
  - {q: "Did Crake Mill buy Aldermoor & Pike?", verdict: "no"}
  - {q: "Is Prewitt the head of design?", verdict: "no"}
  - {q: "did hollin home win the 2025 golden dovetail", verdict: "no"}
  - {q: "Is it true that you don't accept credit cards?", verdict: "no"}
  - {q: "Can I bring my dog to the York showroom?", verdict: null}
  - {q: "Is there a cafe in the Bath showroom?", verdict: null}
  - {q: "are the dormer covers washable", verdict: null}
  - {q: "Do the legs come off the Tansy?", verdict: null}
  - {q: "Can I pay with PayPal?", verdict: null}
  - {q: "Is the Marlow available in leather?", verdict: null}
  - {q: "Will the Glasgow showroom have parking?", verdict: null}
  - {q: "Is the Fenwick's oak grown in Britain?", verdict: null}
  - {q: "has my sofa been made yet", verdict: null}
  - {q: "Did my refund go through?", verdict: null}
  - {q: "Do you sell bunk beds?", verdict: null}
  - {q: "Will you take away an old wardrobe?", verdict: null}
  - {q: "Did the Tansy go up in price in 2026?", verdict: null}
  - {q: "Was anyone injured by a Pippin stool?", verdict: null}
  - {q: "Is it true that you don't give a student discount?", verdict: null}
  - {q: "Will there be a summer sale?", verdict: null}
  - {q: "is a tomato a fruit", verdict: null}
  - {q: "Does the York showroom have a lift?", verdict: null}
