documents:
  - title: Time off
    text: |
      # Time off at Orrin & Vale

      ## Annual leave

      The leave year runs from 1 April to 31 March. Your allowance depends on your length of service, and public holidays come on top of it.

      | Service | Days a year |
      |---|---|
      | Under three years | 25 days |
      | Three to seven years | 28 days |
      | Over seven years | 31 days |

      You may carry up to five unused days into the next leave year. They lapse on 30 June. We do not buy back unused leave from current employees.

      ### Booking leave

      1. Open Staffroom and choose **My calendar**.
      2. Select the dates and press Request.
      3. Wait for your manager's approval before you pay for any travel.

      ## Sickness

      If you are too ill to work, phone your manager before 9.30am. A text message is not enough. You need a doctor's note for any absence longer than seven calendar days. Company sick pay is your full salary for up to twelve weeks a year.

      ## Family leave

      Maternity leave is paid in full for 22 weeks. It can begin up to eleven weeks before the due date. Paternity leave is paid in full for six weeks.

      After the death of a close relative you may take ten paid days of compassionate leave.
  - title: Expenses policy
    text: |
      # Expenses

      Claims must be submitted within **60 days** of the purchase. Every item needs a receipt, however small. Approved claims are repaid on the following Friday.

      | Item | Limit |
      |---|---|
      | Hotel in the capital | £170 a night |
      | Hotel elsewhere in the country | £115 a night |
      | Evening meal | £30 a head |
      | Driving your own car | 42p a mile |

      Rail travel is standard class only, for every grade. Flights need a director's approval in advance.

      We never reimburse:

      - alcohol
      - parking or speeding fines
      - your ordinary commute

      ## Making a claim

      1. Photograph each receipt in the Tallybook app.
      2. Choose a cost code from the list.
      3. Press Submit to send the claim to your budget holder.
  - title: Our offices
    text: |
      # Harbury office

      Harbury is our head office, at 14 Tanner's Row. The building is open from 7am to 8pm on weekdays and is locked at weekends. It has 60 parking spaces, which you reserve through reception. Showers and bike racks are in the basement. Dogs are welcome on Fridays. If the fire alarm sounds, gather by the fountain in Mercer Square.

      # Lynmere office

      Lynmere houses customer support and occupies two floors of Quay House. Its doors open at 6am and close at 10pm, seven days a week. There is no staff parking, but a free shuttle leaves the railway station every twenty minutes. The landlord does not allow dogs, other than assistance dogs.

      # Both offices

      Wear your pass where it can be seen. Report a lost pass to the facilities desk straight away; a replacement costs £8. Visitors must sign in and be accompanied at all times.
  - title: Pay, benefits and working patterns
    text: |
      Salaries are paid on the 26th of each month, or on the previous working day when that falls on a weekend. Payslips are in Staffroom under Documents. Pay is reviewed every October. We do not offer salary advances.

      Everyone joins the pension scheme automatically. The company puts in 7% of your salary as long as you put in at least 3%. Private medical cover starts once you have passed probation, and you can add a partner for £38 a month. Each employee also has a training budget of £900 a year, which can be spent on courses, books or conferences. It does not roll over.

      A full-time week is 37 hours. You may work from home on up to three days a week. New starters get £250 towards a desk and chair. Working from abroad is allowed for a maximum of 20 days a year, with written permission from the People team.

      If someone you recommend is hired, you receive a bonus of £1,200. Directors and recruiters are not eligible for it.
  - title: Joining, leaving and raising concerns
    text: |
      ## Probation

      It lasts four months for all permanent roles. During that time either side may end the contract with one week's notice.

      ## Resigning

      After probation, staff give one month's notice and managers give three months. To resign, write to your manager and copy in the People team. Hand your laptop back to the IT desk on your last day.

      ## Gifts

      You may keep a gift from a supplier if it is worth less than £40. Cash must always be refused.

      ## Grievances

      1. Talk to your manager informally, if you feel able to.
      2. Send the [grievance form](https://staffroom.example/grievance) to the People team.
      3. Attend a hearing, which is held within ten working days.

      You may bring a colleague or a union representative to the hearing. Free, confidential counselling is available around the clock on extension 4400.
  - title: Equipment and information
    text: |
      # Looking after equipment and information

      Your laptop remains company property. Reasonable personal use is fine, but nobody else in your household may use it. It is replaced every four years. If it is stolen, tell the IT desk within the hour so that it can be wiped remotely.

      ## Passwords

      They must be at least fourteen characters long. Keep them in the company password manager, and never share one, even with your manager. After five wrong attempts your account locks for half an hour.

      ## Client material

      Client drawings and survey data belong on the shared drive. Do not copy them to memory sticks or send them to a personal email address. Paper copies go in the grey shredding bins beside each printer. Lock your screen whenever you step away from your desk.

      ## Speaking in public

      Pass any enquiry from a journalist to the communications team without commenting. You may say on social media that you work here, but make it clear that your opinions are your own. Never name a client or post photographs of a project before it has been announced.
news:
  - {title: "Finance director appointed", date: "2025-02-10", text: "Halloran has been appointed finance director. Halloran joins from the shipping firm Greywater."}
  - {title: "Harbury canteen shuts", date: "2025-04-07", text: "The Harbury canteen is closed from today while its kitchen is rewired. A sandwich van will call at noon until the work is done."}
  - {title: "Orrin & Vale acquires Pellam Maps", date: "2025-06-16", text: "Orrin & Vale has acquired Pellam Maps, a survey company with 48 staff. The Pellam team will move into the Lynmere office."}
  - {title: "Canteen is back", date: "2025-08-04", text: "The Harbury canteen has reopened. It serves hot food from 11.45am to 2pm. The set lunch costs £3.50."}
  - {title: "Support wins the quiz", date: "2025-11-21", text: "Customer Support beat Legal by two points in the final of the company quiz. The evening raised £6,300 for Lynmere Hospice."}
  - {title: "Security course deadline", date: "2026-01-12", text: "All employees must finish the online security course by 30 April. It takes about 40 minutes. Contractors are exempt."}
  - {title: "Change of finance director", date: "2026-02-02", text: "Sivertsen is the new finance director, with effect from today. Halloran has left the company to teach."}
  - {title: "Reminder: security course", date: "2026-02-23", text: "All employees must finish the online security course by 30 April. It takes about 40 minutes. So far a third have done it."}
  - {title: "No closure at Lynmere", date: "2026-03-05", text: "The chief executive has denied a rumour that the Lynmere office will close. The lease has just been renewed until 2033."}
  - {title: "Lunch price, and a look ahead", date: "2026-03-23", text: "The set lunch in the Harbury canteen goes up to £4.20 today. Separately, the board is considering a trial of a four-day week in 2027. No decision has been taken."}
questions:
  - {q: "I've been here five years. How much holiday do I get?", answers: ["28 days"]}
  - {q: "mileage rate", answers: ["42p a mile"]}
  - {q: "How much can I spend on dinner when travelling for work?", answers: ["£30 a head"]}
  - {q: "how do i book holiday", answers: ["Select the dates and press Request"], steps: true}
  - {q: "How do I get my money back for a work train ticket?", answers: ["Photograph each receipt"], steps: true}
  - {q: "how to raise a formal complaint about a coworker", answers: ["Send the grievance form"], steps: true}
  - {q: "How do I hand in my notice?", answers: ["write to your manager and copy in"]}
  - {q: "I woke up with flu and can't come in, what do I do", answers: ["phone your manager before 9.30am"]}
  - {q: "how many days can i roll over to next year", answers: ["up to five unused days"]}
  - {q: "when is payday", answers: ["26th of each month"]}
  - {q: "How long is paternty leave?", answers: ["paid in full for six weeks"]}
  - {q: "What does the employer contribute to my pension?", answers: ["7% of your salary"]}
  - {q: "I've lost my badge", answers: ["Report a lost pass"]}
  - {q: "What time does the Lynmere office shut?", answers: ["close at 10pm"]}
  - {q: "fire assembly point harbury", answers: ["fountain in Mercer Square"]}
  - {q: "How many days a week can I wfh?", answers: ["up to three days a week"]}
  - {q: "How long is the probation period?", answers: ["lasts four months"]}
  - {q: "what's the notice period for a manager who has passed probation", answers: ["managers give three months"]}
  - {q: "A friend of mine is applying. What's the referral reward?", answers: ["bonus of £1,200"]}
  - {q: "deadline for putting in expenses", answers: ["within 60 days"]}
  - {q: "When do I need a sick note?", answers: ["longer than seven calendar days"]}
  - {q: "where can I see my payslips", answers: ["Staffroom under Documents"]}
  - {q: "Who is the finance director?", answers: ["Sivertsen is the new finance director"]}
  - {q: "how much is the set lunch", answers: ["£4.20"]}
  - {q: "When do I have to complete the security training by?", answers: ["by 30 April"]}
  - {q: "who won the company quiz", answers: ["Customer Support beat Legal"]}
  - {q: "Which company did we take over?", answers: ["acquired Pellam Maps"]}
  - {q: "When does the Lynmere lease run out?", answers: ["until 2033"]}
  - {q: "Why did Halloran leave?", answers: ["left the company to teach"]}
  - {q: "when can I get a hot meal in the canteen", answers: ["11.45am to 2pm"]}
  - {q: "fire assembly point lynmere", answers: []}
  - {q: "How long is adoption leave?", answers: []}
  - {q: "What's the hotel limit for trips abroad?", answers: []}
  - {q: "How much can I claim for breakfast?", answers: []}
  - {q: "mileage rate for a bicycle", answers: []}
  - {q: "Where are the showers at Lynmere?", answers: []}
  - {q: "What time does the Dunwold office open?", answers: []}
  - {q: "How do I cancel leave that I've already booked?", answers: []}
  - {q: "how do I opt out of the pension", answers: []}
  - {q: "Who is the marketing director?", answers: []}
  - {q: "How much did we pay for Pellam Maps?", answers: []}
  - {q: "Who won the quiz in 2024?", answers: []}
  - {q: "How much does it cost to add a child to the medical cover?", answers: []}
  - {q: "What is the overtime rate?", answers: []}
  - {q: "When is the fire safety course due?", answers: []}
  - {q: "Why was Sivertsen suspended?", answers: []}
  - {q: "what notice do contractors have to give", answers: []}
  - {q: "How big was last October's pay rise?", answers: []}
  - {q: "how many leave days do I have left", answers: []}
  - {q: "Why was my last expense claim rejected?", answers: []}
  - {q: "What's my employee number?", answers: []}
  - {q: "how do you get red wine out of a carpet", answers: []}
  - {q: "What's the capital of Mongolia?", answers: []}
  - {q: "good films on this weekend", answers: []}
verdicts:
  - {q: "Can I carry holiday over to next year?", verdict: "yes"}
  - {q: "Are public holidays on top of my allowance?", verdict: "yes"}
  - {q: "can i bring my dog to harbury on a friday", verdict: "yes"}
  - {q: "It was only a £2 coffee. Do I need a receipt to claim it?", verdict: "yes"}
  - {q: "Is it true that there's no staff parking at Lynmere?", verdict: "yes"}
  - {q: "Is the Harbury canteen open again?", verdict: "yes"}
  - {q: "Did Customer Support win the quiz?", verdict: "yes"}
  - {q: "Can I use my training budget on books?", verdict: "yes"}
  - {q: "Can a union rep come to my grievance hearing?", verdict: "yes"}
  - {q: "is the lynmere office open on sundays", verdict: "yes"}
  - {q: "Has Halloran left?", verdict: "yes"}
  - {q: "Am I enrolled in the pension automatically?", verdict: "yes"}
  - {q: "Is it true that the company doesn't give salary advances?", verdict: "yes"}
  - {q: "Does a director have to sign off flights?", verdict: "yes"}
  - {q: "Are there showers at head office?", verdict: "yes"}
  - {q: "Can I keep a £15 box of chocolates from a supplier?", verdict: "yes"}
  - {q: "Is the counselling confidential?", verdict: "yes"}
  - {q: "Can I just text my boss when I'm sick?", verdict: "no"}
  - {q: "can I expense a first class train ticket", verdict: "no"}
  - {q: "I got a parking fine on a client visit. Will the company pay it?", verdict: "no"}
  - {q: "Is Halloran still the finance director?", verdict: "no"}
  - {q: "Is it true that the Lynmere office is closing?", verdict: "no"}
  - {q: "Did Pellam Maps acquire Orrin & Vale?", verdict: "no"}
  - {q: "Did Legal beat Customer Support in the quiz final?", verdict: "no"}
  - {q: "Is the set lunch £3.50?", verdict: "no"}
  - {q: "Do contractors have to do the security course?", verdict: "no"}
  - {q: "Is probation six months?", verdict: "no"}
  - {q: "Can I get into the Harbury building on a Saturday?", verdict: "no"}
  - {q: "do recruiters get the referral bonus", verdict: "no"}
  - {q: "Does the leave year start in January?", verdict: "no"}
  - {q: "Is it true that paternity leave isn't paid?", verdict: "no"}
  - {q: "Is a replacement pass free?", verdict: "no"}
  - {q: "Does Lynmere have bike racks?", verdict: null}
  - {q: "Will we have a four-day week in 2027?", verdict: null}
  - {q: "Can I buy extra days of holiday?", verdict: null}
  - {q: "does the medical cover include dental", verdict: null}
  - {q: "Has my leave request been approved?", verdict: null}
  - {q: "Is jury service paid?", verdict: null}
  - {q: "Can I claim for taxis?", verdict: null}
  - {q: "Does the canteen do vegan food?", verdict: null}
  - {q: "Did Legal win the quiz in 2024?", verdict: null}
  - {q: "Did Sivertsen work at Greywater?", verdict: null}
  - {q: "Are there electric car chargers in the Harbury car park?", verdict: null}
  - {q: "Is it true that we don't get a Christmas bonus?", verdict: null}
  - {q: "Have I passed my probation?", verdict: null}
  - {q: "can paternity leave be split into two blocks", verdict: null}
  - {q: "Is there a dress code?", verdict: null}
  - {q: "Is Saturn bigger than Neptune?", verdict: null}
  - {q: "Do interns get a pass for the local gym?", verdict: null}
  - {q: "Does the Lynmere shuttle take wheelchairs?", verdict: null}
