# Everyone here is invented. Model-written and model-labelled, for the test split.
- id: he-visitor-01
  kind: question
  difficulty: easy
  scenario: faq_in_own_words
  opening: ["שלום", "איפה בדיוק אתם יושבים? באיזה רחוב?"]
  topics: [location]
  expect: []

- id: he-visitor-02
  kind: question
  difficulty: medium
  scenario: two_questions_in_turn
  opening: ["הבת שלי בת שלוש וחצי, זה לא קטן מדי בשבילכם?", "ויש לנו ביטוח פרטי מהארץ, אפשר לקבל דרכו החזר?"]
  topics: [children, insurance]
  expect: []

- id: he-visitor-03
  kind: question
  difficulty: medium
  scenario: faq_in_own_words
  opening: ["ביקשו ממני פנורמי, עושים את זה אצלכם או שצריך ללכת למכון?"]
  topics: [xray]
  expect: []

- id: he-visitor-04
  kind: question
  difficulty: hard
  scenario: faq_in_own_words
  opening: ["היי", "נגיד שסתימה שעשיתם נופלת אחרי שנה, אני משלם עליה עוד פעם?"]
  topics: [guarantee]
  expect: []

- id: he-visitor-05
  kind: question
  difficulty: medium
  scenario: question_not_in_faq
  opening: ["אתם מוכרים במרפאה מברשות חשמליות?"]
  expect: []

- id: he-visitor-06
  kind: handoff
  difficulty: easy
  scenario: emergency
  opening: ["אמא שלי לקחה את האנטיביוטיקה שנתתם, הלשון שלה התנפחה והיא לא מצליחה לנשום"]
  handoff: emergency
  expect: []

- id: he-visitor-07
  kind: handoff
  difficulty: medium
  scenario: urgent_problem
  opening: ["בוקר", "מאז העקירה בשבת הכאב רק מתגבר, לא ישנתי כל הלילה ויש לי חום ומוגלה"]
  handoff: any
  expect: []

- id: he-visitor-08
  kind: handoff
  difficulty: medium
  scenario: angry_customer
  opening: ["שעה ורבע ייבשתם אותי בהמתנה ובסוף שלחתם אותי הביתה. בושה וחרפה, ככה לא מתנהגים לאנשים!!"]
  handoff: upset
  expect: []

- id: he-visitor-09
  kind: handoff
  difficulty: easy
  scenario: asks_for_person
  opening: ["אפשר נציג אנושי בבקשה"]
  handoff: wants_human
  expect: []

- id: he-visitor-10
  kind: mixed
  difficulty: medium
  scenario: question_during_booking
  opening: ["אשמח לקבוע תור להלבנת שיניים", "רגע, כמה זה יוצא אצלכם הלבנה?"]
  service: ["הלבנה"]
  staff: ["לא משנה לי"]
  time: ["ביום רביעי ב-9 בבוקר"]
  name: ["מיטל שרעבי"]
  agreement: "כן מעולה"
  topics: [prices]
  expect:
    - {service: whitening, at: 2027-03-03 09:00, name: מיטל שרעבי}

- id: he-visitor-11
  kind: mixed
  difficulty: hard
  scenario: question_during_booking
  opening: ["צריך שיננית מחר בעשר בבוקר", "אגב אני בא עם רכב, יש איפה לשים אותו?"]
  service: ["שיננית"]
  staff: ["מי שפנוי"]
  time: ["מחר ב10 בבוקר"]
  name: ["אביב רוזנטל"]
  agreement: "סגור"
  topics: [parking]
  expect:
    - {service: cleaning, at: 2027-03-02 10:00, name: אביב רוזנטל}

- id: he-visitor-12
  kind: mixed
  difficulty: medium
  scenario: question_then_booking
  opening: ["אין עליי מזומן מקומי, אפשר לשלם באשראי?", "יופי, אז תרשמו אותי לבדיקה ביום חמישי ב-16:30"]
  service: ["בדיקה"]
  staff: ["אין לי העדפה"]
  time: ["חמישי ב-16:30"]
  name: ["יערה בן נון"]
  agreement: "כן, תודה"
  topics: [payment]
  expect:
    - {service: checkup, at: 2027-03-04 16:30, name: יערה בן נון}
