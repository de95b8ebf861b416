documents:
  - title: Applying for an undergraduate degree
    text: |
      # Undergraduate admissions at the University of Aldermoor

      Applications for September entry close on **29 January**. The application fee is £27 and is not refundable. We accept online applications only.

      ## Making your application

      1. Create an account on the Gateway portal.
      2. Choose up to three courses in order of preference.
      3. Upload your transcript and a personal statement of no more than 650 words.
      4. Enter the email address of one referee and submit.

      ## Typical offers

      | Course | A-level grades | IB points | Length |
      |---|---|---|---|
      | Law | AAB | 35 | 3 years |
      | Marine Biology | BBB | 30 | 4 years |
      | Architecture | ABB | 32 | 3 years |
      | Nursing | BCC | 26 | 3 years |

      General Studies does not count towards an offer. We treat resits in the same way as first attempts.

      ## Interviews and portfolios

      Nursing is the only undergraduate course that interviews its applicants. Architecture applicants send a digital portfolio of 15 pages instead. We aim to give a decision within six weeks of receiving a complete application.

      ## Taking a year out

      You may defer your place for one year. To do so, email the admissions office before 1 August with your applicant number and a short outline of your plans.
  - title: Taught master's degrees
    text: |
      # Taught master's degrees

      All master's applicants need two academic references. There is no application fee at this level, and we do not ask for GRE scores.

      ## MSc Data Science

      You need an upper second-class degree in a numerate subject. Tuition is £13,800 for home students. It can be taken full time over twelve months or part time over two years. Applications close on 30 June. The course ends with a ten-week industry placement.

      ## MA Heritage Studies

      We ask for a lower second-class degree in any subject, or three years of work in a museum or archive. Tuition is £10,400 for home students. It is offered full time only and is taught at the Quayside campus. Send a writing sample of 2,000 words with your application.

      ## Accepting an offer

      1. Open the Decisions tab in Gateway.
      2. Select Accept beside your chosen programme.
      3. Pay the £750 deposit within 28 days.

      The deposit is deducted from your first tuition instalment. It is refunded only if your visa is refused or we cancel the programme.
  - title: Notes for international applicants
    text: |
      If English is not your first language, you need an overall IELTS score of 6.5, with no band below 6.0. We also accept TOEFL, with a minimum total of 88. The Duolingo test is not accepted. Results must be less than two years old on the day your course starts.

      Applicants who narrowly miss the requirement can take our summer English course, which runs for eight weeks and costs £2,900. Documents in other languages must come with a certified translation.

      We issue the sponsorship letter for your visa within ten working days of your offer becoming unconditional. The university has representatives in several countries, including Kenya, Vietnam and Brazil. A free coach meets new students at Aldermoor airport on the weekend before term.
  - title: Halls and scholarships
    text: |
      # Where you will live

      First-year undergraduates are guaranteed a room if they apply for housing by 15 July. Pets are not allowed in any hall, apart from assistance dogs.

      ## Tern Hall

      It costs £142 a week and is self-catered. Bathrooms are shared between five students. Contracts run for 40 weeks, and there is a locked bicycle store in the courtyard.

      ## Maltings Court

      Rent is £198 a week, including breakfast and dinner. Every room is en suite. It is a 20-minute walk from the library.

      # Help with costs

      - The Founders' Scholarship pays £3,000 a year to undergraduates who achieve three A grades. It is awarded automatically.
      - The Harbour Bursary pays £1,250 a year where household income is below £28,000. It is for home students only.
      - Our own graduates receive 15% off master's tuition.
  - title: Feedback and appeals
    text: |
      Unsuccessful applicants may ask for written feedback, which we provide free of charge. We do not discuss an application with parents unless the applicant has named them in Gateway.

      You cannot appeal against academic judgement. Where you believe that we made a procedural error, proceed as follows:

      1. Download form AP2 from the [admissions pages](https://aldermoor.example/appeals).
      2. Describe the error and attach your evidence.
      3. Send it to the Academic Registrar within 14 days of the decision.

      Records of unsuccessful applications are deleted after 18 months.
news:
  - {title: "New director of admissions", date: "2025-01-20", text: "Okonjo has been appointed director of admissions at Aldermoor. She joins from Brackwater College."}
  - {title: "Overseas fees rise", date: "2025-03-04", text: "International undergraduate tuition has gone up to £19,500 a year. The university cited higher laboratory costs."}
  - {title: "Gateway offline", date: "2025-06-09", text: "The Gateway portal is offline after a failed database upgrade. No applicant data has been lost."}
  - {title: "Gateway restored", date: "2025-06-12", text: "The Gateway portal is working again after three days. Applicants whose uploads failed have been contacted."}
  - {title: "Record year", date: "2025-08-22", text: "Aldermoor received a record 21,300 applications for 2025 entry. Law was the most popular course. A few Marine Biology places were offered through clearing in August 2025."}
  - {title: "Debaters triumph", date: "2025-11-10", text: "Aldermoor beat Brackwater College in the final of the Northern Debating Cup. It was the university's first win in the competition."}
  - {title: "Veterinary school approved", date: "2026-01-15", text: "Aldermoor will open a veterinary school in September 2028 with 80 places. Applications are not open yet."}
  - {title: "Council confirms vet school", date: "2026-01-22", text: "Aldermoor will open a veterinary school in September 2028 with 80 places, its council has confirmed. Applications are not open yet. Building work will start in spring 2027."}
  - {title: "Admissions changes hands", date: "2026-02-09", text: "Lindqvist has taken over as director of admissions. Okonjo left the post to become dean of students."}
  - {title: "Overseas fees rise again", date: "2026-03-02", text: "International undergraduate tuition is now £20,750 a year. Students already enrolled keep their existing rate."}
  - {title: "Architecture is safe", date: "2026-03-24", text: "The vice-chancellor has denied a rumour that the Architecture degree is to close, saying that it will continue. The student newspaper also reported talk of a campus in Singapore, on which the university declined to comment."}
questions:
  - {q: "whats the deadline for undergrad applications", answers: ["29 January"]}
  - {q: "How much does it cost to apply for a bachelor's?", answers: ["£27"]}
  - {q: "personal statement word limit", answers: ["650 words"]}
  - {q: "How do I apply for an undergraduate course?", answers: ["Create an account on the Gateway portal"], steps: true}
  - {q: "I got a master's offer, how do I say yes to it?", answers: ["Open the Decisions tab"], steps: true}
  - {q: "how to appeal a rejection", answers: ["Download form AP2"], steps: true}
  - {q: "I want a gap year. How do I postpone my start?", answers: ["email the admissions office before 1 August"]}
  - {q: "How do I get a guaranteed room in first year?", answers: ["apply for housing by 15 July"]}
  - {q: "what a levels do i need for law", answers: ["AAB"]}
  - {q: "IB points for architecture", answers: ["ABB"]}
  - {q: "How long is the Marine Biology degree?", answers: ["4 years"]}
  - {q: "how soon will i hear back after applying", answers: ["within six weeks"]}
  - {q: "What are the home fees for the data science masters?", answers: ["£13,800"]}
  - {q: "Where is Heritage Studies taught?", answers: ["Quayside campus"]}
  - {q: "how many referances for a masters", answers: ["two academic references"]}
  - {q: "What IELTS do I need?", answers: ["IELTS score of 6.5"]}
  - {q: "My offer just went unconditional. When do I get the visa letter?", answers: ["within ten working days"]}
  - {q: "tern hall rent", answers: ["£142 a week"]}
  - {q: "How far is Maltings Court from the library?", answers: ["20-minute walk"]}
  - {q: "How much is the Harbour Bursary worth?", answers: ["£1,250 a year"]}
  - {q: "alumni discount on postgraduate fees", answers: ["15% off"]}
  - {q: "how long do you keep my data if I'm rejected", answers: ["after 18 months"]}
  - {q: "Who is in charge of admissions?", answers: ["Lindqvist"]}
  - {q: "What do overseas undergraduates pay per year now?", answers: ["£20,750"]}
  - {q: "when does the vet school open", answers: ["September 2028"]}
  - {q: "How many people applied for 2025 entry?", answers: ["21,300"]}
  - {q: "Who did Aldermoor beat in the debating final?", answers: ["beat Brackwater College"]}
  - {q: "Why did Gateway go down in June 2025?", answers: ["failed database upgrade"]}
  - {q: "what is Okonjo's job now", answers: ["dean of students"]}
  - {q: "Which course was most popular in 2025?", answers: ["Law was the most popular"]}
  - {q: "When do applications close for the Heritage Studies MA?", answers: []}
  - {q: "what a levels do i need for medicine", answers: []}
  - {q: "What are the international fees for the data science masters?", answers: []}
  - {q: "How long is the contract at Maltings Court?", answers: []}
  - {q: "How far is Tern Hall from the library?", answers: []}
  - {q: "How do I withdraw my application?", answers: []}
  - {q: "how many references for a PhD", answers: []}
  - {q: "What Pearson PTE score do I need?", answers: []}
  - {q: "How long does the Nursing interview last?", answers: []}
  - {q: "How many people applied for 2023 entry?", answers: []}
  - {q: "Who is the director of research?", answers: []}
  - {q: "what grades will the vet school ask for", answers: []}
  - {q: "How much is the sports scholarship?", answers: []}
  - {q: "How big is the damage deposit for halls?", answers: []}
  - {q: "When is the next open day?", answers: []}
  - {q: "Why was the Law degree suspended?", answers: []}
  - {q: "BTEC grades for nursing", answers: []}
  - {q: "What does it cost to take the IELTS test?", answers: []}
  - {q: "what is my applicant number", answers: []}
  - {q: "Which hall have I been put in?", answers: []}
  - {q: "What did my referee say about me?", answers: []}
  - {q: "how do i bleed a radiator", answers: []}
  - {q: "Who painted the Night Watch?", answers: []}
  - {q: "good recipe for lentil soup", answers: []}
verdicts:
  - {q: "Can I defer for a year?", verdict: "yes"}
  - {q: "do you accept resits", verdict: "yes"}
  - {q: "Is there an interview for Nursing?", verdict: "yes"}
  - {q: "Do I need a portfolio for Architecture?", verdict: "yes"}
  - {q: "I work three days a week. Can I do the Data Science MSc part time?", verdict: "yes"}
  - {q: "Is it true that you don't require the GRE?", verdict: "yes"}
  - {q: "Do I get the deposit back if my visa is turned down?", verdict: "yes"}
  - {q: "is toefl ok", verdict: "yes"}
  - {q: "Do you have a representative in Vietnam?", verdict: "yes"}
  - {q: "Are meals included at Maltings Court?", verdict: "yes"}
  - {q: "Is there somewhere to lock a bike at Tern Hall?", verdict: "yes"}
  - {q: "Can I get feedback if I'm rejected?", verdict: "yes"}
  - {q: "Is Gateway back up?", verdict: "yes"}
  - {q: "Did Aldermoor win the Northern Debating Cup?", verdict: "yes"}
  - {q: "Has international tuition gone up?", verdict: "yes"}
  - {q: "Will Aldermoor open a veterinary school?", verdict: "yes"}
  - {q: "Will building work on the vet school start in 2027?", verdict: "yes"}
  - {q: "Can I apply on paper by post?", verdict: "no"}
  - {q: "Does General Studies count?", verdict: "no"}
  - {q: "Are Law applicants interviewed?", verdict: "no"}
  - {q: "Can Heritage Studies be taken part time?", verdict: "no"}
  - {q: "is there a fee to apply for a masters", verdict: "no"}
  - {q: "Do you take the Duolingo test?", verdict: "no"}
  - {q: "Can I bring my cat to halls?", verdict: "no"}
  - {q: "Do Tern Hall rooms have private bathrooms?", verdict: "no"}
  - {q: "Can international students get the Harbour Bursary?", verdict: "no"}
  - {q: "Is Marine Biology a three-year course?", verdict: "no"}
  - {q: "Is Okonjo still director of admissions?", verdict: "no"}
  - {q: "Did Brackwater College beat Aldermoor in the debating final?", verdict: "no"}
  - {q: "Is it true that you don't guarantee rooms to first-years who apply by 15 July?", verdict: "no"}
  - {q: "Will the Architecture degree close?", verdict: "no"}
  - {q: "Will Aldermoor open a campus in Singapore?", verdict: null}
  - {q: "Will Marine Biology be in clearing in 2026?", verdict: null}
  - {q: "Do you have a representative in India?", verdict: null}
  - {q: "Is there a bicycle store at Maltings Court?", verdict: null}
  - {q: "Does the Heritage Studies MA include a placement?", verdict: null}
  - {q: "Do you accept the Cambridge Advanced certificate?", verdict: null}
  - {q: "Is the Data Science MSc taught at Quayside?", verdict: null}
  - {q: "Has my transcript arrived?", verdict: null}
  - {q: "Can I pay the deposit by credit card?", verdict: null}
  - {q: "Does the Law degree have a year abroad?", verdict: null}
  - {q: "Did Aldermoor reach the debating final in 2024?", verdict: null}
  - {q: "Is it true that Tern Hall has no parking?", verdict: null}
  - {q: "Are master's applicants interviewed?", verdict: null}
  - {q: "Is Saturn larger than Neptune?", verdict: null}
  - {q: "do tomatoes need full sun", verdict: null}
  - {q: "Can a diesel engine run on petrol?", verdict: null}
