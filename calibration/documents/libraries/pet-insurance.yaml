documents:
  - title: Compare Burrowell plans
    text: |
      # Which plan is right for your pet?

      Burrowell insures cats, dogs and rabbits only. There are three plans.

      | Plan | Yearly vet fee limit | Excess per condition |
      |---|---|---|
      | Scrape | £1,500 | £60 |
      | Steady | £5,000 | £95 |
      | Lifelong | £14,000 | £120 |

      ## Scrape

      This is our accident-only plan. It pays for injuries such as broken bones, bites and swallowed objects. It does not cover illness. There is no upper age limit for joining.

      ## Steady

      Steady covers accidents and illness. Each condition is covered for twelve months from the first treatment. It includes up to £400 for physiotherapy. Your pet must be under nine years old when the policy starts.

      ## Lifelong

      Lifelong covers accidents and illness too, and the limit is refilled each time you renew. That makes it the one for long-term conditions like diabetes or arthritis. It includes up to £1,100 for physiotherapy and up to £2,000 for dental disease. If you go into hospital, it pays kennel or cattery fees of up to £750. It also covers trips abroad for 90 days a year.
  - title: What we don't cover
    text: |
      No Burrowell plan pays for a condition that showed signs before your policy began. We also never pay for routine care, which means vaccinations, flea and worm treatment, neutering and grooming. Pregnancy and giving birth are excluded. So are dogs used for racing or guarding.

      Cover does not begin straight away. For accidents there is a wait of 48 hours, and for illness the wait is 14 days. We waive both if you come directly from another insurer with no gap in cover.

      A pet must be at least eight weeks old to be insured. Dogs must be microchipped. Once a dog turns ten, you pay 20% of each bill as well as the excess.
  - title: Claims
    text: |
      # Claims

      You can use any registered vet. Send us your claim within **six months** of the treatment.

      ## Making a claim

      1. Ask your vet for an itemised invoice.
      2. Sign in to [My Burrow](https://burrowell.example/account) and choose Start a claim.
      3. Upload the invoice and your pet's medical history.
      4. Tell us whether to pay you or the practice.

      ## What happens next

      We decide most claims in five working days. We can pay your vet directly if the practice agrees. Payments are made by bank transfer only. For any operation expected to cost more than £2,500, ask us for approval beforehand, unless it is an emergency.

      ## If you disagree with us

      1. Write to the claims review team within 28 days of our decision.
      2. Attach a letter from your vet explaining the diagnosis.
      3. A senior assessor who has not seen the case will reply within three weeks.
  - title: Managing your policy
    text: |
      **Paying.** You can pay monthly by direct debit or yearly by card. Paying monthly costs nothing extra. If a payment fails, we try again after seven days. After two missed payments in a row, the policy ends.

      **Discounts.** You get 12% off for every additional pet on the account. Pets adopted from a registered shelter get their first month free.

      **Renewal.** Policies renew automatically. We email your new price 25 days before the renewal date. It depends on your pet's age, breed and postcode. Making a claim does not raise it.

      **Changing plan.** You can move to a cheaper plan at any time. Upgrades are possible only at renewal.

      **Cancelling.** To cancel, ring the policy team on 01632 960 118. There is no cancellation fee. If you cancel in the first 30 days and have not claimed, we refund everything you have paid.

      **Adding a pet.**

      1. Open the Pets tab in My Burrow.
      2. Enter the new pet's breed and date of birth.
      3. Pick a plan and confirm the price.
  - title: Extras for every member
    text: |
      # Extras

      These come with all three plans, and no excess applies to them.

      ## Nurse line

      Our veterinary nurses answer calls day and night on 01632 960 777. Calls are free and do not count as claims. The nurses cannot prescribe medicine.

      ## Missing pets

      Tell us once your pet has been gone for two days. We pay up to £300 for posters and a reward. The reward cannot go to anyone who lives with you.

      ## Liability

      If your dog injures someone or damages their property, we cover your legal liability up to £2 million. This applies to dogs only. Do not admit fault before you have spoken to us.

      ## Saying goodbye

      We contribute £180 towards cremation or burial. Our bereavement counsellors offer three free sessions by phone.
  - title: Words we use in your policy
    text: |
      # Words we use

      **Condition** means one injury or illness, together with everything that follows from it. A problem that affects both sides of the body, such as two infected ears, counts as a single condition.

      **Policy year** means the twelve months from the day your cover starts or renews. It is not the same as the calendar year.

      **Schedule** means the page we send when you join. It shows your pet's name, breed and colour. Read it carefully and tell us if anything is wrong, because a mistake can hold up a payment.

      **You** means the person named on the schedule. That person must be over eighteen and must be the pet's owner and main keeper.

      # Your side of the agreement

      We ask you to take reasonable care of your pet. In particular, you agree to:

      - take it for a health check once a year
      - follow your vet's advice about its weight
      - seek treatment promptly when it seems unwell
      - answer our questions honestly and completely

      If you knowingly give us false information, we may treat the policy as though it had never existed. We may also ask you to repay any money that you have received from us. We share details of suspected fraud with other insurers.
news:
  - {title: "Steady price rises", date: "2025-02-01", text: "The starting price of Steady rises from £16 to £18 a month. Scrape still starts at £6 a month."}
  - {title: "Burrowell buys Whiskerline", date: "2025-04-22", text: "Burrowell has bought the cat insurer Whiskerline. Its 52,000 customers keep their existing terms until they renew."}
  - {title: "Rabbit applications paused", date: "2025-06-09", text: "Burrowell has stopped taking new applications for rabbits while it reviews prices. Rabbits that are already insured are unaffected."}
  - {title: "Warning about scam texts", date: "2025-08-12", text: "Fraudsters are sending texts that offer a Burrowell premium refund. Burrowell never asks for card details by text. Forward suspicious messages to 60555."}
  - {title: "Scam texts are circulating again", date: "2025-10-03", text: "Fraudsters are again sending texts that offer a Burrowell premium refund. Burrowell never asks for card details by text. Please forward suspicious messages to 60555."}
  - {title: "Rabbits welcome again", date: "2025-11-10", text: "Burrowell is accepting new applications for rabbits again. The pause lasted five months."}
  - {title: "New chief vet", date: "2025-12-08", text: "Dr Amankwah has become chief veterinary officer. Dr Lindqvist, who held the post since 2019, has moved to a university."}
  - {title: "Steady goes up again", date: "2026-02-01", text: "Steady now starts at £21 a month. The company said that the rise was caused by dearer scans and surgery."}
  - {title: "Logo case won", date: "2026-02-18", text: "Burrowell has won the case it brought against Tailmark Direct for copying its logo. The court ordered Tailmark Direct to pay £85,000."}
  - {title: "Not for sale", date: "2026-03-11", text: "Burrowell has denied reports that it is being sold to Northgate Mutual. It also said that it hopes to offer horse insurance in 2027, if the regulator agrees."}
questions:
  - {q: "what's the excess on Steady", answers: ["£95"]}
  - {q: "What is the most Lifelong pays in vet bills each year?", answers: ["£14,000"]}
  - {q: "scrape annual limit", answers: ["£1,500"]}
  - {q: "Just got back from the vet with a big bill. How do I claim?", answers: ["choose Start a claim"], steps: true}
  - {q: "how do i appeal a rejected claim", answers: ["Write to the claims review team"], steps: true}
  - {q: "We've got a new kitten, how do I put her on my account?", answers: ["Open the Pets tab"], steps: true}
  - {q: "I want to end my policy", answers: ["ring the policy team"]}
  - {q: "Which animals do you insure?", answers: ["cats, dogs and rabbits only"]}
  - {q: "how much physio do I get with steady", answers: ["£400 for physiotherapy"]}
  - {q: "waiting period for ilness", answers: ["the wait is 14 days"]}
  - {q: "How old does a puppy have to be before I can insure it?", answers: ["at least eight weeks old"]}
  - {q: "how long do you take to process a claim", answers: ["five working days"]}
  - {q: "What's the deadline for claiming after a vet visit?", answers: ["within six months"]}
  - {q: "multi pet discount", answers: ["12% off"]}
  - {q: "My direct debit bounced. What happens now?", answers: ["try again after seven days", "two missed payments in a row"]}
  - {q: "what number do I ring to speak to a nurse", answers: ["01632 960 777"]}
  - {q: "How much do you pay towards finding a lost cat?", answers: ["£300 for posters"]}
  - {q: "When can I switch to a better plan?", answers: ["only at renewal"]}
  - {q: "Which plan is best for an ongoing thing like diabetes?", answers: ["long-term conditions like diabetes"]}
  - {q: "what changes when my dog gets to 10", answers: ["20% of each bill"]}
  - {q: "How much do you give for cremation?", answers: ["£180 towards cremation"]}
  - {q: "What decides my renewal premium?", answers: ["age, breed and postcode"]}
  - {q: "How much does Steady cost per month?", answers: ["now starts at £21"]}
  - {q: "who's your chief vet", answers: ["Dr Amankwah has become"]}
  - {q: "Where do I report a dodgy text message?", answers: ["suspicious messages to 60555"]}
  - {q: "Who bought Whiskerline?", answers: ["bought the cat insurer Whiskerline"]}
  - {q: "How much did Tailmark have to pay?", answers: ["£85,000"]}
  - {q: "why did steady get more expensive in 2026", answers: ["dearer scans and surgery"]}
  - {q: "When might you start covering horses?", answers: ["horse insurance in 2027"]}
  - {q: "How long was the pause on rabbit applications?", answers: ["lasted five months"]}
  - {q: "How much does Lifelong cost per month?", answers: []}
  - {q: "What's the upper age limit for joining Lifelong?", answers: []}
  - {q: "how much dental cover is there on Steady", answers: []}
  - {q: "what's the excess on the Platinum plan", answers: []}
  - {q: "How many days abroad does Steady cover?", answers: []}
  - {q: "How much does Lifelong pay for acupuncture?", answers: []}
  - {q: "how do I change my address", answers: []}
  - {q: "How do I withdraw a claim I've sent in?", answers: []}
  - {q: "What did Burrowell pay for Whiskerline?", answers: []}
  - {q: "Who is the chief executive?", answers: []}
  - {q: "What are the policy team's opening hours?", answers: []}
  - {q: "discount for pensioners", answers: []}
  - {q: "What will the vet fee limit be for horses?", answers: []}
  - {q: "What did Steady cost in 2022?", answers: []}
  - {q: "Why did you close the nurse line?", answers: []}
  - {q: "What is the excess on a Whiskerline policy?", answers: []}
  - {q: "how much does microchipping cost", answers: []}
  - {q: "Which university did Dr Lindqvist go to?", answers: []}
  - {q: "What's the status of claim 77310?", answers: []}
  - {q: "which plan am I on", answers: []}
  - {q: "How much of my limit have I used this year?", answers: []}
  - {q: "How do I teach a parrot to talk?", answers: []}
  - {q: "cheap flights to Lisbon", answers: []}
  - {q: "Who invented the telescope?", answers: []}
verdicts:
  - {q: "Can I insure a rabbit with you now?", verdict: "yes"}
  - {q: "Does Lifelong cover dental disease?", verdict: "yes"}
  - {q: "can you pay the vet directly", verdict: "yes"}
  - {q: "Is it true that you don't pay for vaccinations?", verdict: "yes"}
  - {q: "Does my dog need a microchip to be insured?", verdict: "yes"}
  - {q: "Will my policy renew by itself?", verdict: "yes"}
  - {q: "Can I ring the nurses at 3am?", verdict: "yes"}
  - {q: "My cat is 15. Can she join Scrape?", verdict: "yes"}
  - {q: "Did Burrowell sue Tailmark Direct?", verdict: "yes"}
  - {q: "is physio included in steady", verdict: "yes"}
  - {q: "Is there a discount for a second pet?", verdict: "yes"}
  - {q: "Does Scrape pay for a broken leg?", verdict: "yes"}
  - {q: "Is Dr Amankwah the chief veterinary officer?", verdict: "yes"}
  - {q: "Can I downgrade in the middle of the year?", verdict: "yes"}
  - {q: "Is it true that the nurses can't write prescriptions?", verdict: "yes"}
  - {q: "Has the price of Steady gone up?", verdict: "yes"}
  - {q: "Can I use my own registered vet?", verdict: "yes"}
  - {q: "Do you insure ferrets?", verdict: "no"}
  - {q: "Does Scrape cover illness?", verdict: "no"}
  - {q: "are pre-existing conditions covered", verdict: "no"}
  - {q: "Is there a fee for cancelling?", verdict: "no"}
  - {q: "Will claiming put my price up?", verdict: "no"}
  - {q: "Can I have my claim paid by cheque?", verdict: "no"}
  - {q: "Is it true that Burrowell is being sold to Northgate Mutual?", verdict: "no"}
  - {q: "Did Whiskerline buy Burrowell?", verdict: "no"}
  - {q: "Does Steady still start at £18 a month?", verdict: "no"}
  - {q: "Is the Lifelong excess £60?", verdict: "no"}
  - {q: "I'm getting my dog neutered next week. Will you pay for it?", verdict: "no"}
  - {q: "Does the liability cover apply to cats?", verdict: "no"}
  - {q: "Are rabbit applications still paused?", verdict: "no"}
  - {q: "is it dearer to pay monthly", verdict: "no"}
  - {q: "Is it true that Lifelong doesn't cover trips abroad?", verdict: "no"}
  - {q: "Does Steady pay kennel fees?", verdict: null}
  - {q: "Do cats have to be microchipped?", verdict: null}
  - {q: "Does Lifelong cover prescription food?", verdict: null}
  - {q: "Will the regulator approve the horse insurance?", verdict: null}
  - {q: "Has my claim been paid?", verdict: null}
  - {q: "can i pay with apple pay", verdict: null}
  - {q: "Can a twelve-year-old dog join Lifelong?", verdict: null}
  - {q: "Does the nurse line do video calls?", verdict: null}
  - {q: "Did Lifelong go up in price in 2025?", verdict: null}
  - {q: "Is Tailmark Direct going to appeal?", verdict: null}
  - {q: "Is it true that you don't cover behavioural therapy?", verdict: null}
  - {q: "Do you have a mobile app?", verdict: null}
  - {q: "Can I transfer the policy to a new owner?", verdict: null}
  - {q: "Did my payment go through this month?", verdict: null}
  - {q: "Do goldfish sleep?", verdict: null}
  - {q: "Is there a discount for vets and their staff?", verdict: null}
  - {q: "Does Northgate Mutual insure dogs?", verdict: null}
