# Everyone here is invented. Model-written and model-labelled; held out.
- id: test-he-001
  language: he
  category: act_vs_ignore
  difficulty: easy
  scenario: promise_vs_forecast
  tz: Asia/Jerusalem
  messages:
    - "2026-01-12 11:20 אורטל בן חמו: היי, קיבלנו מכתב מהבנק ולא הבנו ממנו כלום"
    - "2026-01-12 11:23 Me: אל דאגה. מחר אתקשר לבנקאית שלכם לברר"
    - "2026-01-12 11:24 אורטל בן חמו: תודה רבה!!"
  expected:
    - {party: me, action: "אתקשר לבנקאית לברר", source: 1, due: 2026-01-13, status: waiting}

- id: test-he-002
  language: he
  category: act_vs_ignore
  difficulty: easy
  scenario: promise_vs_forecast
  tz: Asia/Jerusalem
  messages:
    - "2026-02-10 19:04 שמוליק גרוס: מה אתה אומר, הדולר ימשיך לרדת?"
    - "2026-02-10 19:05 Me: לדעתי יתייצב עד הקיץ"
    - "2026-02-10 19:05 Me: והמדד הבא כנראה יהיה נמוך"
    - "2026-02-10 19:07 שמוליק גרוס: הלוואי"
  expected: []

- id: test-he-003
  language: he
  category: act_vs_ignore
  difficulty: medium
  scenario: promise_vs_forecast
  tz: Asia/Jerusalem
  messages:
    - "2026-06-16 16:31 רויטל אזולאי: יש כתמים כהים על הקיר שצבעתם, זה תקין?"
    - "2026-06-16 16:31 רויטל אזולאי: <Media omitted>"
    - "2026-06-16 16:33 Me: כן זה עוד רטוב"
    - "2026-06-16 16:33 Me: עד מחר בערב זה יתייבש והגוון יתיישר, והריח יעבור תוך יומיים"
    - "2026-06-16 16:34 רויטל אזולאי: אה אוקיי נבהלתי"
  expected: []

- id: test-he-004
  language: he
  category: act_vs_ignore
  difficulty: easy
  scenario: accepted_vs_ignored_request
  tz: Asia/Jerusalem
  messages:
    - "2026-03-09 09:42 נטע ברזילי: תוכלי להוציא לי אישור ניכוי מס במקור?"
    - "2026-03-09 09:43 Me: בטח, אין בעיה"
  expected:
    - {party: me, action: "להוציא אישור ניכוי מס במקור", source: 0, due: null, status: waiting}

- id: test-he-005
  language: he
  category: act_vs_ignore
  difficulty: medium
  scenario: accepted_vs_ignored_request
  tz: Asia/Jerusalem
  messages:
    - "2026-05-05 08:10 Me: ג'קי תשלח לי מחיר לשלושה תריסים חשמליים"
    - "2026-05-05 08:10 Me: ומזל טוב על הנכד!!"
    - "2026-05-05 10:26 ג'קי אלומיניום: תודה נשמה 3.800 קילו בלי עין הרע"
    - "2026-05-05 10:27 ג'קי אלומיניום: <Media omitted>"
    - "2026-05-05 10:29 Me: איזה מתוק, העתק שלך"
  expected: []

- id: test-he-006
  language: he
  category: act_vs_ignore
  difficulty: hard
  scenario: accepted_vs_ignored_request
  tz: Asia/Jerusalem
  messages:
    - "2026-07-06 13:05 Me: לירז תוכלי להישאר עד שמונה ברביעי? ותחזירי טלפון לגברת מלכה היום"
    - "2026-07-06 13:06 לירז מזכירה: רביעי אין מצב יש לי מסיבת סיום בגן"
    - "2026-07-06 13:07 לירז מזכירה: מלכה עליי"
    - "2026-07-06 13:08 Me: טוב נו. תודה"
  expected:
    - {party: "לירז מזכירה", action: "תחזירי טלפון לגברת מלכה", source: 0, due: 2026-07-06, status: waiting}

- id: test-he-007
  language: he
  category: act_vs_ignore
  difficulty: easy
  scenario: promise_vs_hedge
  tz: Asia/Jerusalem
  messages:
    - "2026-10-19 12:15 Me: חשבתם על המחזור בסוף?"
    - "2026-10-19 12:17 אבישי לנדאו: אולי נבדוק את זה מתישהו, כרגע לא בראש שלנו"
    - "2026-10-19 12:20 Me: מובן לגמרי"
  expected: []

- id: test-he-008
  language: he
  category: act_vs_ignore
  difficulty: medium
  scenario: promise_vs_hedge
  tz: Asia/Jerusalem
  messages:
    - "2026-11-10 21:12 מורן שטרית: אולי אני אעביר לך על הטיפול בסוף השבוע או משהו"
    - "2026-11-10 21:13 מורן שטרית: לא בעצם די אני תמיד שוכחת"
    - "2026-11-10 21:13 מורן שטרית: מחר בבוקר מעבירה לך 350 בביט. סגור"
    - "2026-11-10 21:15 Me: חחח סבבה מאמי"
  expected:
    - {party: "מורן שטרית", action: "מעבירה 350 בביט", source: 2, due: 2026-11-11, status: waiting}

- id: test-he-009
  language: he
  category: act_vs_ignore
  difficulty: medium
  scenario: promise_vs_hedge
  tz: Asia/Jerusalem
  messages:
    - "2026-08-04 22:30 עידו שותף: צריך פעם לעשות לנו טיקטוק לעסק"
    - "2026-08-04 22:31 Me: כן כולם אומרים"
    - "2026-08-04 22:33 עידו שותף: אולי אשב על זה אם יהיה לי כוח, לא מבטיח כלום"
    - "2026-08-04 22:34 Me: עזוב מי יראה שני חשמלאים"
    - "2026-08-04 22:34 עידו שותף: אמא שלי"
  expected: []

- id: test-he-010
  language: he
  category: act_vs_ignore
  difficulty: easy
  scenario: promise_vs_whereabouts
  tz: Asia/Jerusalem
  messages:
    - "2026-04-27 07:48 פאדי חורי: בדרך, פקק בצומת"
    - "2026-04-27 07:49 Me: סבבה אני כבר באתר"
    - "2026-04-27 07:50 פאדי חורי: ושבוע הבא אני באילת עם המשפחה, שתדע"
    - "2026-04-27 07:50 Me: כיף לך"
  expected: []

- id: test-he-011
  language: he
  category: act_vs_ignore
  difficulty: hard
  scenario: promise_vs_whereabouts
  tz: Asia/Jerusalem
  messages:
    - "2026-12-14 18:20 Me: איפה אתה נעלמת"
    - "2026-12-14 18:20 ג'ורג' מודד: אני בגולן כל השבוע, מודד מטעים"
    - "2026-12-14 18:20 ג'ורג' מודד: ישן בצימר של איזה קיבוץ, אין קליטה בכלל"
    - "2026-12-14 18:21 Me: אני מחר בוועדה בנצרת ואחר כך אצל רופא שיניים"
    - "2026-12-14 18:22 ג'ורג' מודד: תהנה משניהם"
    - "2026-12-14 18:22 ג'ורג' מודד: המפה של המגרש בכפר תבור אצלי במחשב, אני מוציא לך אותה חתומה בחמישי"
    - "2026-12-14 18:23 ג'ורג' מודד: ובשישי אני בחתונה בירדן"
    - "2026-12-14 18:25 Me: חיים יש לך"
  expected:
    - {party: "ג'ורג' מודד", action: "מוציא את המפה חתומה", source: 5, due: 2026-12-17, status: waiting, context: "המפה של המגרש בכפר תבור"}

- id: test-he-012
  language: he
  category: act_vs_ignore
  difficulty: easy
  scenario: promise_vs_pleasantry
  tz: Asia/Jerusalem
  messages:
    - "2026-09-10 14:00 סימה אוחיון: שנה טובה ומתוקה לך ולכל הצוות 🍎🍯"
    - "2026-09-10 14:01 Me: אמן גם לכם סימה! נהיה בקשר"
    - "2026-09-10 14:02 סימה אוחיון: בעזרת השם, נתראה בשמחות"
  expected: []

- id: test-he-013
  language: he
  category: act_vs_ignore
  difficulty: easy
  scenario: promise_vs_pleasantry
  tz: Asia/Jerusalem
  messages:
    - "2026-06-03 17:25 גלעד רוזן: תודה על הכל, המזגן עובד חלום"
    - "2026-06-03 17:25 גלעד רוזן: הערב אכתוב עליך המלצה בקבוצה של השכונה"
    - "2026-06-03 17:27 Me: תודה אחי מעריך מאוד"
  expected:
    - {party: "גלעד רוזן", action: "אכתוב המלצה בקבוצה של השכונה", source: 1, due: 2026-06-03, status: waiting}

- id: test-he-014
  language: he
  category: act_vs_ignore
  difficulty: medium
  scenario: accepted_vs_ignored_request
  tz: Asia/Jerusalem
  messages:
    - "2026-01-26 10:11 ציון דהן: אתה יכול להוציא לי את החשבונית על תאריך של דצמבר?"
    - "2026-01-26 10:13 Me: לא ציון, את זה אני לא עושה"
    - "2026-01-26 10:16 ציון דהן: נו בחייאת רק הפעם"
    - "2026-01-26 10:17 Me: מצטער, אי אפשר"
    - "2026-01-26 10:18 ציון דהן: טוב ניסיתי"
  expected: []

- id: test-he-015
  language: he
  category: args_party
  difficulty: easy
  scenario: asker_vs_doer
  tz: Asia/Jerusalem
  messages:
    - "2026-02-02 10:05 Me: יונתן, תשלח לי בבקשה דפי עו\"ש של שלושה חודשים"
    - "2026-02-02 10:06 יונתן סבג: סבבה אשלח"
  expected:
    - {party: "יונתן סבג", action: "תשלח דפי עו\"ש של שלושה חודשים", source: 0, due: null, status: waiting}

- id: test-he-016
  language: he
  category: args_party
  difficulty: easy
  scenario: asker_vs_doer
  tz: Asia/Jerusalem
  messages:
    - "2026-03-16 09:30 חנה ליבוביץ: שלום דוקטור, תוכל לחדש לי את המרשם היום?"
    - "2026-03-16 09:30 Me: כן חנה, בשמחה"
    - "2026-03-16 09:30 חנה ליבוביץ: תבורך"
  expected:
    - {party: me, action: "לחדש את המרשם", source: 0, due: 2026-03-16, status: waiting}

- id: test-he-017
  language: he
  category: args_party
  difficulty: medium
  scenario: asker_vs_doer
  tz: Asia/Jerusalem
  messages:
    - "2026-05-12 15:44 דקלה נחום: לקפוץ אלייך לקחת את הקלסר?"
    - "2026-05-12 15:45 Me: מה פתאום את עם גבס"
    - "2026-05-12 15:45 Me: אני אביא לך אותו מחר"
    - "2026-05-12 15:46 דקלה נחום: מלאך את"
  expected:
    - {party: me, action: "אביא את הקלסר", source: 2, due: 2026-05-13, status: waiting}

- id: test-he-018
  language: he
  category: args_party
  difficulty: medium
  scenario: asker_vs_doer
  tz: Asia/Jerusalem
  messages:
    - "2026-07-13 12:20 Me: אז ככה, אני מזמין את הפורמייקה מחר"
    - "2026-07-13 12:22 רומן קוגן: טוב. ואני אפנה את המטבח הישן עד חמישי"
    - "2026-07-13 12:22 Me: פיקס"
  expected:
    - {party: me, action: "מזמין את הפורמייקה", source: 0, due: 2026-07-14, status: waiting}
    - {party: "רומן קוגן", action: "אפנה את המטבח הישן", source: 1, due: 2026-07-16, status: waiting}

- id: test-he-019
  language: he
  category: args_party
  difficulty: easy
  scenario: third_party_vs_sender
  tz: Asia/Jerusalem
  messages:
    - "2026-06-08 13:10 שני אלקיים: יש חדש?"
    - "2026-06-08 13:12 Me: דיברתי עם השמאי, הוא התחייב לשלוח את השמאות ביום רביעי"
    - "2026-06-08 13:14 שני אלקיים: יופי, מחכים"
  expected:
    - {party: third_party, action: "לשלוח את השמאות", source: 1, due: 2026-06-10, status: waiting, context: "השמאי השמאות"}

- id: test-he-020
  language: he
  category: args_party
  difficulty: easy
  scenario: third_party_vs_sender
  tz: Asia/Jerusalem
  messages:
    - "2026-08-10 07:35 Me: מוטי מה עם הבלוקים"
    - "2026-08-10 07:36 מוטי חומרי בניין: מחר אני מביא לך את הבלוקים עם המנוף"
    - "2026-08-10 07:36 Me: אלוף"
  expected:
    - {party: "מוטי חומרי בניין", action: "מביא את הבלוקים", source: 1, due: 2026-08-11, status: waiting}

- id: test-he-021
  language: he
  category: args_party
  difficulty: medium
  scenario: third_party_vs_sender
  tz: Asia/Jerusalem
  messages:
    - "2026-11-02 11:52 Me: מה קורה עם הכסף מהעירייה"
    - "2026-11-02 11:54 אילנית הנה\"ח: תפסתי סוף סוף את הגזברות"
    - "2026-11-02 11:54 אילנית הנה\"ח: אמרו שיעבירו את התשלום ב-15 לחודש"
    - "2026-11-02 11:55 Me: טוב אין ברירה נחכה"
  expected:
    - {party: third_party, action: "יעבירו את התשלום", source: 2, due: 2026-11-15, status: waiting, context: "הגזברות העירייה התשלום"}

- id: test-he-022
  language: he
  category: args_party
  difficulty: hard
  scenario: third_party_vs_sender
  tz: Asia/Jerusalem
  messages:
    - "2026-01-20 20:15 אלעד פרץ: אשתי אמרה שאין סיכוי שהיא מגיעה לעירייה השבוע וגם העורך דין לא מתעסק בזה"
    - "2026-01-20 20:15 אלעד פרץ: אז אני כבר אוציא את אישור הארנונה, בחמישי"
    - "2026-01-20 20:15 Me: העיקר שיהיה 🙂"
  expected:
    - {party: "אלעד פרץ", action: "אוציא את אישור הארנונה", source: 1, due: 2026-01-22, status: waiting}

- id: test-he-023
  language: he
  category: args_party
  difficulty: medium
  scenario: outside_debt_vs_mention
  tz: Asia/Jerusalem
  messages:
    - "2026-10-13 09:15 בני מהחנות ליד: שמעת? אומרים שהרכבת הקלה תיפתח פה רק ב2030"
    - "2026-10-13 09:17 Me: אופטימיים"
    - "2026-10-13 09:18 בני מהחנות ליד: והגיס שלי טוען שיפתחו סופר ענק מול הדואר"
    - "2026-10-13 09:19 Me: רק חניה שלא ייקחו"
  expected: []

- id: test-he-024
  language: he
  category: args_party
  difficulty: easy
  scenario: outside_debt_vs_mention
  tz: Asia/Jerusalem
  messages:
    - "2026-04-28 16:40 מיכל עמר: שאלה כללית, קופות החולים מחזירות על דיאטנית פרטית?"
    - "2026-04-28 16:41 Me: חלק כן, תלוי בביטוח המשלים"
    - "2026-04-28 16:42 מיכל עמר: הבנתי תודה"
  expected: []

- id: test-he-025
  language: he
  category: args_party
  difficulty: hard
  scenario: outside_debt_vs_mention
  tz: Asia/Jerusalem
  messages:
    - "2026-12-07 14:02 סאמר שותף: וולט שוב מעלים עמלה, כל המסעדנים בוכים בקבוצה"
    - "2026-12-07 14:05 Me: שיבכו. מה עם הקיזוז הכפול"
    - "2026-12-07 14:07 סאמר שותף: שעה הייתי על הקו עם חברת הסליקה"
    - "2026-12-07 14:07 סאמר שותף: העבירו אותי בין ארבע נציגות"
    - "2026-12-07 14:07 Me: ו..."
    - "2026-12-07 14:08 סאמר שותף: הודו בטעות. יזכו אותנו ב4,300 עד ה14 לחודש"
    - "2026-12-07 14:09 Me: אני אאמין כשאראה את זה בחשבון"
    - "2026-12-07 14:10 סאמר שותף: יש לי מספר פנייה והכל"
  expected:
    - {party: third_party, action: "יזכו אותנו ב4,300", source: 5, due: 2026-12-14, status: waiting, context: "חברת הסליקה 4,300"}

- id: test-he-026
  language: he
  category: args_party
  difficulty: medium
  scenario: group_volunteer_vs_bystander
  tz: Asia/Jerusalem
  messages:
    - "2026-02-17 18:30 Me: בנות מי יכולה לאסוף מחר את הלקים מהספק?"
    - "2026-02-17 18:30 ספיר: אני לא, יש לי טסט"
    - "2026-02-17 18:30 אנה: אני אאסוף זה ליד הבית שלי"
    - "2026-02-17 18:31 Me: אנה מלכה 👑"
  expected:
    - {party: "אנה", action: "לאסוף את הלקים מהספק", source: 0, due: 2026-02-18, status: waiting}

- id: test-he-027
  language: he
  category: args_party
  difficulty: medium
  scenario: group_volunteer_vs_bystander
  tz: Asia/Jerusalem
  messages:
    - "2026-06-22 06:50 Me: מישהו יכול לקחת את הטנדר לטיפול?"
    - "2026-06-22 06:52 דודו: אני בבאר שבע"
    - "2026-06-22 06:53 מאור: אין לי רישיון על ידני"
    - "2026-06-22 06:56 איגור: לא יכול היום"
    - "2026-06-22 06:57 Me: איזה צוות יש לי 🤦‍♂️"
  expected: []

- id: test-he-028
  language: he
  category: args_party
  difficulty: hard
  scenario: group_volunteer_vs_bystander
  tz: Asia/Jerusalem
  messages:
    - "2026-05-18 10:20 עו\"ד נדב שור: אסתר, תוכלי להוציא נסח טאבו עדכני?"
    - "2026-05-18 10:20 אסתר מזרחי: אני לא מסתדרת עם האתר הזה סליחה"
    - "2026-05-18 10:21 ליאור מזרחי: עזבי אמא אני על זה, הערב"
    - "2026-05-18 10:22 Me: תודה ליאור"
    - "2026-05-18 10:23 אסתר מזרחי: ילד טוב שלי"
  expected:
    - {party: "ליאור מזרחי", action: "להוציא נסח טאבו עדכני", source: 0, due: 2026-05-18, status: waiting}

- id: test-he-029
  language: he
  category: args_deadline
  difficulty: easy
  scenario: clock_time_vs_day
  tz: Asia/Jerusalem
  messages:
    - "2026-01-06 09:12 עמית חדד: יש לי כמה שאלות על התמהיל"
    - "2026-01-06 09:13 Me: אתקשר אליך היום ב-16:30"
    - "2026-01-06 09:15 עמית חדד: מעולה"
  expected:
    - {party: me, action: "אתקשר אליך", source: 1, due: 2026-01-06 16:30, status: waiting, context: "אתקשר התמהיל"}

- id: test-he-030
  language: he
  category: args_deadline
  difficulty: easy
  scenario: clock_time_vs_day
  tz: Asia/Jerusalem
  messages:
    - "2026-02-22 17:45 Me: ביום שלישי אשלח לך הצעת מחיר לאיטום הגג"
    - "2026-02-22 17:47 גברת רבינוביץ: תודה רבה לך"
  expected:
    - {party: me, action: "אשלח הצעת מחיר לאיטום הגג", source: 0, due: 2026-02-24, status: waiting}

- id: test-he-031
  language: he
  category: args_deadline
  difficulty: medium
  scenario: clock_time_vs_day
  tz: Asia/Jerusalem
  messages:
    - "2026-07-21 20:08 Me: חיים תביא לי מחר 6 ארגזי עגבניות עד שבע בבוקר, יש אירוע"
    - "2026-07-21 20:09 חיים ירקות: יהיה לך"
    - "2026-07-21 20:12 Me: 🙏"
  expected:
    - {party: "חיים ירקות", action: "תביא 6 ארגזי עגבניות", source: 0, due: 2026-07-22 07:00, status: waiting}

- id: test-he-032
  language: he
  category: args_deadline
  difficulty: medium
  scenario: clock_time_vs_day
  tz: Asia/Jerusalem
  messages:
    - "2026-11-01 08:55 Me: קרן, תעבירי לי את דוח השעות עד שלישי בשתיים בצהריים? אחרת אין תלושים"
    - "2026-11-01 08:56 קרן משאבי אנוש: קיבלתי, יהיה אצלך"
  expected:
    - {party: "קרן משאבי אנוש", action: "תעבירי את דוח השעות", source: 0, due: 2026-11-03 14:00, status: waiting}

- id: test-he-033
  language: he
  category: args_deadline
  difficulty: easy
  scenario: range_vs_open_ended
  tz: Asia/Jerusalem
  messages:
    - "2026-06-09 12:00 Me: בשבוע הבא אגיש את הדוח השנתי שלך"
    - "2026-06-09 12:01 אריאל טויטו: אחלה תודה"
  expected:
    - {party: me, action: "אגיש את הדוח השנתי", source: 0, due: 2026-06-18, status: waiting}

- id: test-he-034
  language: he
  category: args_deadline
  difficulty: easy
  scenario: range_vs_open_ended
  tz: Asia/Jerusalem
  messages:
    - "2026-10-21 15:18 יפית קוסמטיקה סיטונאות: אשלח לך דוגמיות של הסרום החדש"
    - "2026-10-21 15:20 Me: איזה כיף, תודה"
  expected:
    - {party: "יפית קוסמטיקה סיטונאות", action: "אשלח דוגמיות של הסרום החדש", source: 0, due: null, status: waiting}

- id: test-he-035
  language: he
  category: args_deadline
  difficulty: medium
  scenario: range_vs_open_ended
  tz: Asia/Jerusalem
  messages:
    - "2026-08-12 13:36 נפתלי ויס: אני יודע שאני בפיגור, היה חודש קשה עם החתונה של הבת"
    - "2026-08-12 13:36 נפתלי ויס: בלי נדר עד סוף החודש אני סוגר לך את כל החוב"
    - "2026-08-12 13:39 Me: בסדר גמור ר' נפתלי, ומזל טוב"
  expected:
    - {party: "נפתלי ויס", action: "סוגר את כל החוב", source: 1, due: 2026-08-31, status: waiting}

- id: test-he-036
  language: he
  category: args_deadline
  difficulty: medium
  scenario: range_vs_open_ended
  tz: Asia/Jerusalem
  messages:
    - "2026-03-24 22:02 הילה צור: יום אחד אני עוד אעשה קארה קצוץ"
    - "2026-03-24 22:02 Me: את אומרת את זה מ2019"
    - "2026-03-24 22:03 הילה צור: אולי בגיל 50"
    - "2026-03-24 22:04 הילה צור: או בגלגול הבא 😂"
  expected: []

- id: test-he-037
  language: he
  category: args_deadline
  difficulty: easy
  scenario: deadline_vs_other_date
  tz: Asia/Jerusalem
  messages:
    - "2026-05-10 10:40 טל אברמוב: עד מתי בדרך כלל מדווחים מע\"מ?"
    - "2026-05-10 10:40 Me: עד ה-15 לחודש. שלך כבר דווח ושולם"
    - "2026-05-10 10:41 טל אברמוב: אה מצוין"
  expected: []

- id: test-he-038
  language: he
  category: args_deadline
  difficulty: medium
  scenario: deadline_vs_other_date
  tz: Asia/Jerusalem
  messages:
    - "2026-04-26 19:15 נועה וגיא: המסירה של הדירה ב-1.7 ואנחנו טסים ב-10.5"
    - "2026-04-26 19:16 Me: יש זמן. ביום רביעי אני מגיש את הבקשה לבנק"
    - "2026-04-26 19:17 נועה וגיא: מושלם"
  expected:
    - {party: me, action: "מגיש את הבקשה לבנק", source: 1, due: 2026-04-29, status: waiting}

- id: test-he-039
  language: he
  category: args_deadline
  difficulty: hard
  scenario: deadline_vs_other_date
  tz: Asia/Jerusalem
  messages:
    - "2026-10-12 11:27 אודליה ביטון: הבת מצווה ביום חמישי 29.10, והצילומים היו אתמול יצא מהמם"
    - "2026-10-12 11:29 Me: איזה יופי"
    - "2026-10-12 11:29 Me: את השמלה אני אמסור לך שלושה ימים לפני האירוע"
    - "2026-10-12 11:32 אודליה ביטון: סבבה רק שלא תגבה לי עד אז חח"
  expected:
    - {party: me, action: "אמסור את השמלה", source: 2, due: 2026-10-26, status: waiting}

- id: test-he-040
  language: he
  category: args_deadline
  difficulty: medium
  scenario: deadline_vs_other_date
  tz: Asia/Jerusalem
  messages:
    - "2026-03-25 09:05 רפי שכטר: אתם עובדים בחול המועד?"
    - "2026-03-25 09:06 Me: סגורים מערב החג עד ה-9 באפריל"
    - "2026-03-25 09:07 Me: מה-12 הכל כרגיל"
    - "2026-03-25 09:08 רפי שכטר: סתם התעניינתי. חג שמח"
  expected: []

- id: test-he-041
  language: he
  category: args_deadline
  difficulty: easy
  scenario: asked_date_vs_agreed_date
  tz: Asia/Jerusalem
  messages:
    - "2026-12-21 10:10 Me: תוכל לחתום על ייפוי הכוח עד יום רביעי?"
    - "2026-12-21 10:11 דניאל אסרף: כן, עד רביעי אחתום"
  expected:
    - {party: "דניאל אסרף", action: "לחתום על ייפוי הכוח", source: 0, due: 2026-12-23, status: waiting}

- id: test-he-042
  language: he
  category: args_deadline
  difficulty: hard
  scenario: asked_date_vs_agreed_date
  tz: Asia/Jerusalem
  messages:
    - "2026-07-05 09:20 Me: מרינה תתרגמי לי את תעודת הלידה של הלקוח להיום?"
    - "2026-07-05 09:22 מרינה תרגומים: היום?? זה כתב יד מ1961"
    - "2026-07-05 09:23 מרינה תרגומים: שבוע הבא"
    - "2026-07-05 09:24 Me: הראיון שלו בקונסוליה בחמישי בבוקר"
    - "2026-07-05 09:25 מרינה תרגומים: אוי"
    - "2026-07-05 09:25 מרינה תרגומים: אז ערב קודם. לא דקה לפני"
    - "2026-07-05 09:25 Me: לוקח"
  expected:
    - {party: "מרינה תרגומים", action: "תתרגמי את תעודת הלידה", source: 0, due: 2026-07-08, status: waiting}

- id: test-he-043
  language: he
  category: args_required_action
  difficulty: easy
  scenario: two_actions_vs_one
  tz: Asia/Jerusalem
  messages:
    - "2026-01-14 14:22 Me: מחר אזמין שמאי וגם אדבר עם סוכן הביטוח שלכם"
    - "2026-01-14 14:22 שירן לוגסי: תודה אין עליך"
  expected:
    - {party: me, action: "אזמין שמאי", source: 0, due: 2026-01-15, status: waiting}
    - {party: me, action: "אדבר עם סוכן הביטוח", source: 0, due: 2026-01-15, status: waiting}

- id: test-he-044
  language: he
  category: args_required_action
  difficulty: easy
  scenario: two_actions_vs_one
  tz: Asia/Jerusalem
  messages:
    - "2026-02-08 09:18 Me: תשלח לי בבקשה טופס 106, צילום ת\"ז ואישור ניהול חשבון"
    - "2026-02-08 09:18 ברוך טספאי: בסדר, אשלח הכל"
  expected:
    - {party: "ברוך טספאי", action: "תשלח טופס 106, צילום ת\"ז ואישור ניהול חשבון", source: 0, due: null, status: waiting}

- id: test-he-045
  language: he
  category: args_required_action
  difficulty: medium
  scenario: two_actions_vs_one
  tz: Asia/Jerusalem
  messages:
    - "2026-05-25 16:50 ורד אשכנזי: הדשא מצהיב לגמרי והלימון נכנס לשכנים"
    - "2026-05-25 16:52 Me: ראיתי. מחר אחליף את מחשב ההשקיה וביום חמישי אגזום את הלימון"
    - "2026-05-25 16:53 ורד אשכנזי: רק בעדינות הוא מסבא שלי"
  expected:
    - {party: me, action: "אחליף את מחשב ההשקיה", source: 1, due: 2026-05-26, status: waiting}
    - {party: me, action: "אגזום את הלימון", source: 1, due: 2026-05-28, status: waiting}

- id: test-he-046
  language: he
  category: args_required_action
  difficulty: hard
  scenario: two_actions_vs_one
  tz: Asia/Jerusalem
  messages:
    - "2026-11-16 12:33 Me: צריך ממך שתסגור את ההלוואה של הרכב, ושתסרוק לי את החוזה עם הנספח והתשריט"
    - "2026-11-16 12:34 אופיר גולן: וואו אוקיי"
    - "2026-11-16 12:34 אופיר גולן: שניהם עליי"
    - "2026-11-16 12:35 Me: ככה זה כשקונים דירה 😉"
  expected:
    - {party: "אופיר גולן", action: "תסגור את ההלוואה של הרכב", source: 0, due: null, status: waiting}
    - {party: "אופיר גולן", action: "תסרוק את החוזה עם הנספח והתשריט", source: 0, due: null, status: waiting}

- id: test-he-047
  language: he
  category: args_required_action
  difficulty: medium
  scenario: named_earlier_vs_named_here
  tz: Asia/Jerusalem
  messages:
    - "2026-06-29 10:47 ג'ני פולק: הקישור לתשלום לא נפתח לי"
    - "2026-06-29 10:47 ג'ני פולק: כותב פג תוקף"
    - "2026-06-29 10:50 Me: אוף סליחה"
    - "2026-06-29 10:50 Me: אשלח לך חדש בערב"
    - "2026-06-29 10:51 ג'ני פולק: 👍"
  expected:
    - {party: me, action: "אשלח קישור חדש לתשלום", source: 3, due: 2026-06-29, status: waiting, context: "קישור לתשלום"}

- id: test-he-048
  language: he
  category: args_required_action
  difficulty: easy
  scenario: named_earlier_vs_named_here
  tz: Asia/Jerusalem
  messages:
    - "2026-08-18 18:05 Me: מחר אכין לך תוכנית תרגילים לכתף"
    - "2026-08-18 18:08 עומר קדוש: תודה רבה"
  expected:
    - {party: me, action: "אכין תוכנית תרגילים לכתף", source: 0, due: 2026-08-19, status: waiting}

- id: test-he-049
  language: he
  category: args_required_action
  difficulty: hard
  scenario: named_earlier_vs_named_here
  tz: Asia/Jerusalem
  messages:
    - "2026-12-01 08:24 תהילה מדריכה: הקפיץ האדום ברפורמר 3 נקרע באמצע שיעור"
    - "2026-12-01 08:24 Me: מישהי נפגעה???"
    - "2026-12-01 08:26 תהילה מדריכה: לא רק נבהלו"
    - "2026-12-01 08:26 תהילה מדריכה: דבורה אמרה שזה הדבר הכי מרגש שקרה לה השנה"
    - "2026-12-01 08:29 Me: חחח אני מתה עליה"
    - "2026-12-01 08:31 תהילה מדריכה: היא בת 81 ועושה פלאנק יותר ממני"
    - "2026-12-01 08:34 Me: יש לי אחד ספייר בבית, אחליף אותו היום"
    - "2026-12-01 08:36 תהילה מדריכה: 🙏"
  expected:
    - {party: me, action: "אחליף את הקפיץ ברפורמר 3", source: 6, due: 2026-12-01, status: waiting, context: "הקפיץ רפורמר"}

- id: test-he-050
  language: he
  category: args_required_action
  difficulty: medium
  scenario: named_earlier_vs_named_here
  tz: Asia/Jerusalem
  messages:
    - "2026-01-28 19:40 זהבה קליין: אין חשמל בכל המטבח!!"
    - "2026-01-28 19:40 Me: יש בלוח מתג אחד למטה? בדרך כלל זה הקומקום"
    - "2026-01-28 19:41 זהבה קליין: רגע"
    - "2026-01-28 19:41 זהבה קליין: הרמתי, חזר 🙈"
    - "2026-01-28 19:43 Me: יופי"
  expected: []

- id: test-he-051
  language: he
  category: args_required_action
  difficulty: easy
  scenario: request_vs_status_question
  tz: Asia/Jerusalem
  messages:
    - "2026-03-10 11:08 איתי מלמד: היי, מה מצב הצהרת ההון?"
    - "2026-03-10 11:09 Me: אסיים את הצהרת ההון ביום ראשון"
    - "2026-03-10 11:10 איתי מלמד: סבבה"
  expected:
    - {party: me, action: "אסיים את הצהרת ההון", source: 1, due: 2026-03-15, status: waiting}

- id: test-he-052
  language: he
  category: args_required_action
  difficulty: medium
  scenario: request_vs_status_question
  tz: Asia/Jerusalem
  messages:
    - "2026-10-26 13:14 רנא סלאמה: היי מה נשמע"
    - "2026-10-26 13:15 רנא סלאמה: אפשר לקבל סיכום טיפול בשביל הביטוח?"
    - "2026-10-26 13:15 Me: בטח, מחרתיים זה אצלך"
    - "2026-10-26 13:16 רנא סלאמה: תודהה"
  expected:
    - {party: me, action: "סיכום טיפול בשביל הביטוח", source: 1, due: 2026-10-28, status: waiting}

- id: test-he-053
  language: he
  category: args_required_action
  difficulty: easy
  scenario: request_vs_status_question
  tz: Asia/Jerusalem
  messages:
    - "2026-07-28 09:50 ליהי: כמה עולה אצלך הרמת ריסים?"
    - "2026-07-28 09:51 Me: 220 ש\"ח"
    - "2026-07-28 09:53 ליהי: אוקיי תודה"
  expected: []

- id: test-he-054
  language: he
  category: args_required_action
  difficulty: medium
  scenario: request_vs_status_question
  tz: Asia/Jerusalem
  messages:
    - "2026-02-24 12:41 Me: סיגל בוקר טוב, איפה עומד התיק של משפחת נגר?"
    - "2026-02-24 12:42 סיגל בנקאית: וואי עוד לא הגעתי אליו"
    - "2026-02-24 12:42 סיגל בנקאית: מחר מעלה אותו לוועדת אשראי"
    - "2026-02-24 12:43 Me: תודה יקרה"
  expected:
    - {party: "סיגל בנקאית", action: "מעלה את התיק לוועדת אשראי", source: 2, due: 2026-02-25, status: waiting, context: "התיק נגר ועדת אשראי"}

- id: test-he-055
  language: he
  category: args_required_action
  difficulty: easy
  scenario: promised_vs_unprompted_delivery
  tz: Asia/Jerusalem
  messages:
    - "2026-04-15 15:30 Me: <Media omitted>"
    - "2026-04-15 15:30 Me: מצרף לידיעתך את שעות הפתיחה החדשות שלנו"
    - "2026-04-15 15:31 אשר בוסקילה: תודה על העדכון"
  expected: []

- id: test-he-056
  language: he
  category: args_required_action
  difficulty: medium
  scenario: promised_vs_unprompted_delivery
  tz: Asia/Jerusalem
  messages:
    - "2026-11-24 17:12 ניר שכן: הכנסתי לך את החבילה לחנות שלא תירטב"
    - "2026-11-24 17:12 ניר שכן: ואת הפטישון אחזיר לך בשישי, עוד לא גמרתי איתו"
    - "2026-11-24 17:14 Me: סבבה תודה אח"
  expected:
    - {party: "ניר שכן", action: "אחזיר את הפטישון", source: 1, due: 2026-11-27, status: waiting}

- id: test-he-057
  language: he
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: new_date_vs_second_item
  tz: Asia/Jerusalem
  messages:
    - "2026-01-18 10:00 Me: מחר אשלח לך את ההדמיה של הסלון"
    - "2026-01-18 10:02 יעל הרשקו: מחכה!"
    - "2026-01-19 17:20 Me: סליחה יעל, ההדמיה נדחית ליום רביעי"
    - "2026-01-19 17:21 יעל הרשקו: אין בעיה"
  expected:
    - {party: me, action: "אשלח את ההדמיה של הסלון", source: 0, due: 2026-01-21, status: waiting}

- id: test-he-058
  language: he
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: new_date_vs_second_item
  tz: Asia/Jerusalem
  messages:
    - "2026-02-15 11:30 קובי נעים: ביום שלישי אעביר לך את המקדמה"
    - "2026-02-15 11:33 Me: תודה"
    - "2026-02-16 09:05 קובי נעים: ובנוסף בחמישי אביא לך את התוכניות של הבית"
    - "2026-02-16 09:05 Me: מצוין"
  expected:
    - {party: "קובי נעים", action: "אעביר את המקדמה", source: 0, due: 2026-02-17, status: waiting}
    - {party: "קובי נעים", action: "אביא את התוכניות של הבית", source: 2, due: 2026-02-19, status: waiting}

- id: test-he-059
  language: he
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: new_date_vs_second_item
  tz: Asia/Jerusalem
  messages:
    - "2026-06-14 18:40 אמא של אלון: את הכסף על השיעורים של מאי אשלח עם אלון בשלישי"
    - "2026-06-14 18:41 Me: בסדר גמור"
    - "2026-06-16 16:55 Me: הוא פה אבל בלי מעטפה 🙂"
    - "2026-06-16 16:58 אמא של אלון: היא על השיש. אני רואה אותה"
    - "2026-06-16 16:58 אמא של אלון: הוא בטיול שנתי עד סוף השבוע אז כבר בראשון"
    - "2026-06-16 16:59 Me: אין לחץ"
    - "2026-06-16 17:01 אמא של אלון: איך הוא בטריגו"
    - "2026-06-16 17:01 Me: יותר טוב מאשר במעטפות"
  expected:
    - {party: "אמא של אלון", action: "אשלח את הכסף על השיעורים", source: 0, due: 2026-06-21, status: waiting}

- id: test-he-060
  language: he
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: new_date_vs_second_item
  tz: Asia/Jerusalem
  messages:
    - "2026-05-03 14:15 Me: בשלישי אני מנקה לכם את המנדפים"
    - "2026-05-03 14:16 אולמי הדקל: מעולה יש ביקורת כיבוי בקרוב"
    - "2026-05-04 09:30 Me: בחמישי אני מנקה את הארובה על הגג, היא לא נכנסת לי באותו יום"
    - "2026-05-04 09:30 אולמי הדקל: רגע והמנדפים כרגיל?"
    - "2026-05-04 09:32 Me: כרגיל"
  expected:
    - {party: me, action: "מנקה את המנדפים", source: 0, due: 2026-05-05, status: waiting}
    - {party: me, action: "מנקה את הארובה על הגג", source: 2, due: 2026-05-07, status: waiting}

- id: test-he-061
  language: he
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: new_date_vs_second_item
  tz: Asia/Jerusalem
  messages:
    - "2026-10-18 12:05 Me: החברה המשכנת הבטיחה להוציא את אישור הזכויות עד רביעי"
    - "2026-10-18 12:05 אלכס גורביץ: אוקיי רק זה חסר לנו"
    - "2026-10-21 15:40 Me: עכשיו הם אומרים 27.10. הפקידה בחופש"
    - "2026-10-21 15:41 אלכס גורביץ: מדינה שלמה על פקידה אחת"
  expected:
    - {party: third_party, action: "להוציא את אישור הזכויות", source: 0, due: 2026-10-27, status: waiting, context: "החברה המשכנת אישור הזכויות"}

- id: test-he-062
  language: he
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: new_date_vs_second_item
  tz: Asia/Jerusalem
  messages:
    - "2026-12-08 16:10 אחותי: ההופעה בהיכל נדחתה מחמישי למוצש, ראית?"
    - "2026-12-08 16:11 Me: כן בגלל הסערה"
    - "2026-12-08 16:12 אחותי: שעכשיו אומרים שתגיע בכלל רק בראשון"
    - "2026-12-08 16:12 Me: חחח קלאסי"
  expected: []

- id: test-he-063
  language: he
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: reminder_vs_new_request
  tz: Asia/Jerusalem
  messages:
    - "2026-07-01 09:20 Me: רועי תעביר לי בבקשה את הקבלות של יוני"
    - "2026-07-01 09:22 רועי שמעוני: אין בעיה"
    - "2026-07-07 10:00 Me: מזכירה לגבי הקבלות 🙂"
    - "2026-07-07 10:02 רועי שמעוני: כן כן לא שכחתי"
  expected:
    - {party: "רועי שמעוני", action: "תעביר את הקבלות של יוני", source: 0, due: null, status: waiting}

- id: test-he-064
  language: he
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: reminder_vs_new_request
  tz: Asia/Jerusalem
  messages:
    - "2026-11-08 09:44 פנינה ועד בית: תוכל לתקן השבוע את האינטרקום?"
    - "2026-11-08 09:44 Me: כן"
    - "2026-11-10 18:22 פנינה ועד בית: השכנים שואלים על האינטרקום"
    - "2026-11-10 18:24 Me: השבוע כמו שאמרתי"
    - "2026-11-10 18:24 פנינה ועד בית: ותחליף גם את התאורה בחניון, גם כן השבוע?"
    - "2026-11-10 18:25 Me: סגור"
  expected:
    - {party: me, action: "לתקן את האינטרקום", source: 0, due: 2026-11-12, status: waiting}
    - {party: me, action: "תחליף את התאורה בחניון", source: 4, due: 2026-11-12, status: waiting}

- id: test-he-065
  language: he
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: reminder_vs_new_request
  tz: Asia/Jerusalem
  messages:
    - "2026-03-08 11:00 שחר מימון: תעלה לאתר שלי את המחירון החדש?"
    - "2026-03-08 11:02 Me: כן אחי"
    - "2026-03-12 09:30 שחר מימון: לקוחה התעקשה עכשיו על 90 שקל כי ככה כתוב באינטרנט"
    - "2026-03-12 09:31 Me: אאוץ"
    - "2026-03-18 14:12 שחר מימון: אשתי שואלת אם אפשר לעדכן את המחירים באתר"
    - "2026-03-18 14:12 שחר מימון: אמרתי לה שביקשתי כבר"
    - "2026-03-18 14:12 שחר מימון: היא אמרה תבקש יפה"
    - "2026-03-18 14:12 שחר מימון: אז בבקשה 🌹"
    - "2026-03-18 14:15 Me: חחח צודקת. מחר זה באוויר"
  expected:
    - {party: me, action: "תעלה לאתר את המחירון החדש", source: 0, due: 2026-03-19, status: waiting}

- id: test-he-066
  language: he
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: reminder_vs_new_request
  tz: Asia/Jerusalem
  messages:
    - "2026-08-02 10:00 Me: היי ליטל, אשמח שתסדירי את התשלום על הצילומים"
    - "2026-08-09 10:30 Me: מקפיצה"
    - "2026-08-16 12:45 Me: ליטל? בבקשה עד חמישי"
  expected: []

- id: test-he-067
  language: he
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: cancelled_vs_postponed
  tz: Asia/Jerusalem
  messages:
    - "2026-04-19 13:25 Me: מחר אזמין לך את העדשות"
    - "2026-04-19 18:02 אביגיל שפירא: בסוף אל תזמיני, מצאתי בבית עוד שתי קופסאות"
    - "2026-04-19 18:03 Me: בסדר, מבטלת"
  expected:
    - {party: me, action: "אזמין את העדשות", source: 0, due: 2026-04-20, status: cancelled}

- id: test-he-068
  language: he
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: cancelled_vs_postponed
  tz: Asia/Jerusalem
  messages:
    - "2026-01-04 09:10 ויקטור מכבסה: אחזיר לכם את המפות ביום שני"
    - "2026-01-04 09:11 Me: טוב"
    - "2026-01-05 08:30 ויקטור מכבסה: היום לא אספיק, אחזיר אותן ברביעי"
    - "2026-01-05 08:31 Me: בסדר גמור"
  expected:
    - {party: "ויקטור מכבסה", action: "אחזיר את המפות", source: 0, due: 2026-01-07, status: waiting}

- id: test-he-069
  language: he
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: cancelled_vs_postponed
  tz: Asia/Jerusalem
  messages:
    - "2026-06-23 15:05 תומר אילוז: תכין לנו טיוטת חוזה שכירות עד ראשון? מצאנו שוכר"
    - "2026-06-23 15:06 Me: בכיף"
    - "2026-06-24 20:41 תומר אילוז: השוכר הבריז והבת שלנו נכנסת לדירה"
    - "2026-06-24 20:41 תומר אילוז: אז ירד מהפרק, חבל על העבודה שלך"
    - "2026-06-24 20:42 Me: הכל טוב, עוד לא התחלתי"
  expected:
    - {party: me, action: "תכין טיוטת חוזה שכירות", source: 0, due: 2026-06-28, status: cancelled}

- id: test-he-070
  language: he
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: cancelled_vs_postponed
  tz: Asia/Jerusalem
  messages:
    - "2026-12-13 10:35 Me: עד רביעי אשלח לך תפריט ואזמין את המלצרים"
    - "2026-12-14 12:50 גלית סויסה: החלטנו על בופה, האחיינים יעזרו. בלי מלצרים"
    - "2026-12-14 12:51 Me: אוקיי מורידה אותם. נשאר רק התפריט"
  expected:
    - {party: me, action: "אשלח תפריט", source: 0, due: 2026-12-16, status: waiting}
    - {party: me, action: "אזמין את המלצרים", source: 0, due: 2026-12-16, status: cancelled}

- id: test-he-071
  language: he
  category: lifecycle_completion
  difficulty: easy
  scenario: progress_vs_done
  tz: Asia/Jerusalem
  messages:
    - "2026-02-03 09:00 Me: היום אפתח לך תיק במע\"מ"
    - "2026-02-03 14:35 Me: פתחתי את התיק, אתה עוסק מורשה 🎉"
    - "2026-02-03 14:37 מתן זילבר: יש!! תודה"
  expected:
    - {party: me, action: "אפתח תיק במע\"מ", source: 0, due: 2026-02-03, status: done}

- id: test-he-072
  language: he
  category: lifecycle_completion
  difficulty: easy
  scenario: progress_vs_done
  tz: Asia/Jerusalem
  messages:
    - "2026-05-10 11:15 אורנה בכר: תוכל לרפד את הכורסה עד יום חמישי?"
    - "2026-05-10 11:16 Me: כן"
    - "2026-05-12 13:00 Me: התחלתי לעבוד על הכורסה, עוד לא סיימתי"
    - "2026-05-12 13:01 אורנה בכר: יופי תודה"
  expected:
    - {party: me, action: "לרפד את הכורסה", source: 0, due: 2026-05-14, status: waiting}

- id: test-he-073
  language: he
  category: lifecycle_completion
  difficulty: medium
  scenario: progress_vs_done
  tz: Asia/Jerusalem
  messages:
    - "2026-07-19 09:25 Me: הדס תגישי את כתב ההגנה בתיק סעדון"
    - "2026-07-19 09:26 הדס מתמחה: על זה"
    - "2026-07-20 16:48 הדס מתמחה: הכל מוכן, נספחים ממוספרים, חתום"
    - "2026-07-20 16:48 הדס מתמחה: רק שנט המשפט קרס ולא נותן להעלות"
    - "2026-07-20 16:49 Me: איך לא"
  expected:
    - {party: "הדס מתמחה", action: "תגישי את כתב ההגנה בתיק סעדון", source: 0, due: null, status: waiting}

- id: test-he-074
  language: he
  category: lifecycle_completion
  difficulty: hard
  scenario: progress_vs_done
  tz: Asia/Jerusalem
  messages:
    - "2026-08-23 08:05 ניסים קירור: מחר מתקן לך את מקרר הגלידות"
    - "2026-08-23 08:08 Me: בבקשה הכל נמס לי"
    - "2026-08-24 10:30 ניסים קירור: פירקתי, המדחס גמור"
    - "2026-08-24 14:15 ניסים קירור: מינוס 20 ויציב. סגרתי אחריי"
    - "2026-08-24 14:17 Me: מלך!!!"
  expected:
    - {party: "ניסים קירור", action: "מתקן את מקרר הגלידות", source: 0, due: 2026-08-24, status: done}

- id: test-he-075
  language: he
  category: lifecycle_completion
  difficulty: easy
  scenario: partial_vs_full_delivery
  tz: Asia/Jerusalem
  messages:
    - "2026-01-07 10:20 Me: תשלחי לי בבקשה תעודת זהות וספח?"
    - "2026-01-07 10:21 עדי רחמים: כן"
    - "2026-01-07 17:45 עדי רחמים: <Media omitted>"
    - "2026-01-07 17:46 עדי רחמים: <Media omitted>"
    - "2026-01-07 17:48 Me: קיבלתי את שניהם, תודה"
  expected:
    - {party: "עדי רחמים", action: "תשלחי תעודת זהות וספח", source: 0, due: null, status: done}

- id: test-he-076
  language: he
  category: lifecycle_completion
  difficulty: medium
  scenario: partial_vs_full_delivery
  tz: Asia/Jerusalem
  messages:
    - "2026-03-11 12:10 Me: צריך תלושים שלך ושל אשתך, תשלח לי?"
    - "2026-03-11 12:12 מוחמד עאסי: בטח"
    - "2026-03-12 19:33 מוחמד עאסי: <Media omitted>"
    - "2026-03-12 19:33 מוחמד עאסי: זה שלי. שלה עוד אין"
    - "2026-03-12 19:35 Me: תודה, מחכה לשלה"
  expected:
    - {party: "מוחמד עאסי", action: "תשלח תלושים שלך ושל אשתך", source: 0, due: null, status: waiting}

- id: test-he-077
  language: he
  category: lifecycle_completion
  difficulty: medium
  scenario: partial_vs_full_delivery
  tz: Asia/Jerusalem
  messages:
    - "2026-10-25 09:40 יוסי טרבלסי: השבוע אשלם לך את ה-6000"
    - "2026-10-26 13:20 יוסי טרבלסי: העברתי 3600 זה המקסימום באפליקציה"
    - "2026-10-26 13:22 Me: 👍"
    - "2026-10-28 08:15 יוסי טרבלסי: ועכשיו עוד 2400"
    - "2026-10-28 08:18 Me: נכנס. אנחנו מאופסים"
  expected:
    - {party: "יוסי טרבלסי", action: "אשלם את ה-6000", source: 0, due: 2026-10-29, status: done}

- id: test-he-078
  language: he
  category: lifecycle_completion
  difficulty: easy
  scenario: receipt_vs_thanks
  tz: Asia/Jerusalem
  messages:
    - "2026-06-01 10:30 דפוס אלון: נשלח לך את כרטיסי הביקור מחר עם שליח"
    - "2026-06-01 10:32 Me: תודה"
    - "2026-06-02 15:10 Me: הכרטיסים הגיעו, יצאו מהממים"
  expected:
    - {party: "דפוס אלון", action: "נשלח את כרטיסי הביקור", source: 0, due: 2026-06-02, status: done}

- id: test-he-079
  language: he
  category: lifecycle_completion
  difficulty: easy
  scenario: receipt_vs_thanks
  tz: Asia/Jerusalem
  messages:
    - "2026-11-17 16:00 בתיה נוימן: מחר אעשה לך העברה בנקאית"
    - "2026-11-17 16:03 Me: תודה רבה בתיה, מעריכה מאוד!"
    - "2026-11-17 16:05 בתיה נוימן: בשמחה"
  expected:
    - {party: "בתיה נוימן", action: "אעשה העברה בנקאית", source: 0, due: 2026-11-18, status: waiting}

- id: test-he-080
  language: he
  category: lifecycle_completion
  difficulty: medium
  scenario: receipt_vs_thanks
  tz: Asia/Jerusalem
  messages:
    - "2026-03-03 12:25 Me: הגיע עכשיו משלוח מנות ענק למשרד!! לא הייתם צריכים"
    - "2026-03-03 12:26 משפחת אדרי: מגיע לך אחרי מה שעברת איתנו"
    - "2026-03-03 12:27 Me: קיבלתי הכל כולל היין, תודה ענקית"
    - "2026-03-03 12:29 משפחת אדרי: פורים שמח 🎭"
  expected: []

- id: test-he-081
  language: he
  category: lifecycle_completion
  difficulty: medium
  scenario: right_file_vs_other_file
  tz: Asia/Jerusalem
  messages:
    - "2026-04-29 09:35 אסף ברק: תשלח לי את לוח הסילוקין?"
    - "2026-04-29 09:36 Me: כן כשאגיע למשרד"
    - "2026-04-29 11:50 Me: <Media omitted>"
    - "2026-04-29 11:50 אסף ברק: בול מה שהייתי צריך"
  expected:
    - {party: me, action: "תשלח את לוח הסילוקין", source: 0, due: null, status: done}

- id: test-he-082
  language: he
  category: lifecycle_completion
  difficulty: hard
  scenario: right_file_vs_other_file
  tz: Asia/Jerusalem
  messages:
    - "2026-12-06 11:10 Me: אשלח לך היום את התפריט לשבועיים הקרובים"
    - "2026-12-06 11:11 קארין אביטל: יש בו סופגניות?"
    - "2026-12-06 11:13 Me: חצי"
    - "2026-12-06 15:26 Me: <Media omitted>"
    - "2026-12-06 15:27 קארין אביטל: זה התפריט?"
    - "2026-12-06 15:27 Me: לא, זו כתבה על שינה ורעב שהזכירה לי אותך"
    - "2026-12-06 15:30 קארין אביטל: אה 😅 מעניין"
  expected:
    - {party: me, action: "אשלח את התפריט", source: 0, due: 2026-12-06, status: waiting}

- id: test-he-083
  language: he
  category: lifecycle_completion
  difficulty: hard
  scenario: right_file_vs_other_file
  tz: Asia/Jerusalem
  messages:
    - "2026-02-11 10:02 Me: זאב, תשלח לי את האישור השנתי מקרן ההשתלמות"
    - "2026-02-11 10:04 זאב פלדמן: בסדר"
    - "2026-02-11 14:47 זאב פלדמן: <Media omitted>"
    - "2026-02-11 14:48 זאב פלדמן: הנה שלחתי"
    - "2026-02-11 14:49 Me: זה של ביטוח הרכב 🙂"
    - "2026-02-11 14:50 זאב פלדמן: אוי. הכל נראה אותו דבר"
  expected:
    - {party: "זאב פלדמן", action: "תשלח את האישור השנתי מקרן ההשתלמות", source: 0, due: null, status: waiting}

- id: test-he-084
  language: he
  category: lifecycle_completion
  difficulty: easy
  scenario: promised_vs_unprompted_delivery
  tz: Asia/Jerusalem
  messages:
    - "2026-07-30 19:20 נוי עובדת: סידרתי את המחסן וניקיתי את המכונה, היה שקט"
    - "2026-07-30 19:22 Me: וואו תודה, אפילו לא ביקשתי"
    - "2026-07-30 19:23 נוי עובדת: בכיף 😊"
  expected: []

- id: test-he-085
  language: he
  category: lifecycle_completion
  difficulty: hard
  scenario: long_chat
  tz: Asia/Jerusalem
  messages:
    - "2026-01-11 09:10 חן אבוטבול: בוקר טוב!! חתמנו אתמול בלילה"
    - "2026-01-11 09:11 Me: מזל טובבב 🥂"
    - "2026-01-11 09:13 חן אבוטבול: לא ישנתי דקה"
    - "2026-01-11 09:14 חן אבוטבול: מה עשינו מיליון שש מאות"
    - "2026-01-11 09:16 Me: כולם מרגישים ככה ביום שאחרי"
    - "2026-01-11 09:16 Me: תשלחי לי עד שלישי את חוזה המכר ואת הנסח?"
    - "2026-01-11 09:18 חן אבוטבול: כן ברור"
    - "2026-01-11 09:20 Me: ואני אבנה לכם שלושה תמהילים עד חמישי"
    - "2026-01-11 09:22 חן אבוטבול: אבא שלי אומר רק לא צמוד מדד"
    - "2026-01-11 09:22 Me: לכל אבא יש דעה 😄"
    - "2026-01-11 09:24 חן אבוטבול: ולשלי יש שתיים"
    - "2026-01-12 20:14 חן אבוטבול: <Media omitted>"
    - "2026-01-12 20:15 חן אבוטבול: החוזה. הנסח אצל ליאב במייל והוא בתורנות"
    - "2026-01-12 20:17 Me: תודה. 34 עמודים, העורך דין שלכם מקבל לפי מילה?"
    - "2026-01-12 20:20 חן אבוטבול: חחחח כנראה"
    - "2026-01-13 08:32 חן אבוטבול: <Media omitted>"
    - "2026-01-13 08:33 חן אבוטבול: והנסח"
    - "2026-01-13 08:33 Me: יופי יש לי הכל"
    - "2026-01-13 08:34 Me: דיברתי עם השמאי אורבך, הוא ישלח את השמאות עד יום שני ה-19"
    - "2026-01-13 08:37 חן אבוטבול: ואם הוא יעריך נמוך?"
    - "2026-01-13 08:39 Me: לא נראה לי, באזור הזה המחירים רק יעלו"
    - "2026-01-13 08:41 חן אבוטבול: טפו טפו"
    - "2026-01-14 13:05 חן אבוטבול: איזה מבול"
    - "2026-01-14 13:05 חן אבוטבול: הגן התקשר שהילדה קפצה לכל שלולית בחצר"
    - "2026-01-14 13:05 Me: ילדה עם סדרי עדיפויות"
    - "2026-01-14 13:05 Me: באמצע התמהילים שלכם אגב, שניים כבר יש"
    - "2026-01-15 16:20 Me: <Media omitted>"
    - "2026-01-15 16:20 Me: שלושת התמהילים. אני הכי אוהב את השני"
    - "2026-01-15 16:20 חן אבוטבול: פתחתי וסגרתי"
    - "2026-01-15 16:20 חן אבוטבול: יותר מדי מספרים ליום חמישי"
    - "2026-01-15 16:22 Me: לגיטימי"
    - "2026-01-15 16:23 חן אבוטבול: נחזיר לך תשובה איזה תמהיל עד ראשון"
    - "2026-01-15 16:25 Me: שבת שלום"
    - "2026-01-15 16:26 חן אבוטבול: שבת שלום 🌷"
    - "2026-01-18 10:45 חן אבוטבול: הולכים על השני. גם אבא אישר"
    - "2026-01-18 10:46 Me: אם אבא אישר"
    - "2026-01-18 10:47 Me: עכשיו צריך שתעשו ביטוח חיים, תסגרו את זה עד ה-29?"
    - "2026-01-18 10:48 חן אבוטבול: סבבה נסגור"
    - "2026-01-18 10:48 חן אבוטבול: ליאב שואל אם נרגילה נחשב מעשן"
    - "2026-01-18 10:49 Me: כן"
    - "2026-01-18 10:50 חן אבוטבול: הוא עצוב"
    - "2026-01-18 10:52 Me: ואני אבקש מהבנק הנחה בעמלת פתיחת תיק, ברביעי"
    - "2026-01-18 10:54 חן אבוטבול: כל שקל עוזר"
    - "2026-01-19 15:30 Me: אורבך חולה, השמאות תגיע בחמישי"
    - "2026-01-19 15:33 חן אבוטבול: אוף. זה תוקע משהו?"
    - "2026-01-19 15:33 Me: לא, יש לנו מרווח"
    - "2026-01-19 15:36 חן אבוטבול: דיברתי עם סוכנת על הביטוח, בינתיים רק הצעות"
    - "2026-01-19 15:37 Me: יופי זו התחלה"
    - "2026-01-19 15:37 חן אבוטבול: <Media omitted>"
    - "2026-01-19 15:37 חן אבוטבול: הנוף מהמרפסת. אם מתכופפים רואים ים"
    - "2026-01-19 15:38 Me: דירה עם נוף לים לכל דבר 😂"
  expected:
    - {party: "חן אבוטבול", action: "תשלחי את חוזה המכר ואת הנסח", source: 5, due: 2026-01-13, status: done}
    - {party: me, action: "אבנה שלושה תמהילים", source: 7, due: 2026-01-15, status: done}
    - {party: third_party, action: "ישלח את השמאות", source: 18, due: 2026-01-22, status: waiting, context: "השמאי אורבך השמאות"}
    - {party: "חן אבוטבול", action: "נחזיר תשובה איזה תמהיל", source: 31, due: 2026-01-18, status: done}
    - {party: "חן אבוטבול", action: "תעשו ביטוח חיים", source: 36, due: 2026-01-29, status: waiting}
    - {party: me, action: "אבקש מהבנק הנחה בעמלת פתיחת תיק", source: 41, due: 2026-01-21, status: waiting}

- id: test-he-086
  language: he
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: long_chat
  tz: Asia/Jerusalem
  messages:
    - "2026-06-07 07:30 Me: שבוע טוב לכולם, נכנסים לשבוע השלישי"
    - "2026-06-07 07:31 איריס לקוחה: שבוע טוב! השכנה מלמטה כבר לא אומרת לי שלום"
    - "2026-06-07 07:34 ואסים רצף: סימן שמתקדמים"
    - "2026-06-07 07:36 Me: ואסים תגמור את הריצוף במקלחת עד רביעי?"
    - "2026-06-07 07:38 ואסים רצף: כן בעזרת השם"
    - "2026-06-07 07:39 ולרי חשמל: אני אתקין את הלוח החדש ביום חמישי"
    - "2026-06-07 07:40 איריס לקוחה: מה רע בישן?"
    - "2026-06-07 07:42 ולרי חשמל: הוא מ-1978"
    - "2026-06-07 07:44 איריס לקוחה: גם אני"
    - "2026-06-07 07:45 Me: ומה מצבך?"
    - "2026-06-07 07:46 איריס לקוחה: גם לי קופץ הפקק מדי פעם"
    - "2026-06-07 07:47 ולרי חשמל: אצלך אין אחריות יצרן"
    - "2026-06-07 07:49 איריס לקוחה: ולרי!!"
    - "2026-06-07 07:52 ואסים רצף: 😂😂"
    - "2026-06-07 14:18 Me: דיברתי עם דלתות הגליל, התחייבו לספק את הדלתות ב-17 לחודש"
    - "2026-06-07 14:19 איריס לקוחה: הלבנות כן?"
    - "2026-06-07 14:20 Me: שמנת"
    - "2026-06-07 14:22 איריס לקוחה: זה לבן"
    - "2026-06-07 14:23 Me: אל תגידי להם"
    - "2026-06-08 09:02 איריס לקוחה: תוכל להביא לי דוגמאות של פרקט? אני מתלבטת לגבי חדר השינה"
    - "2026-06-08 09:03 Me: אביא בחמישי"
    - "2026-06-08 09:04 ואסים רצף: מי השאיר בורקס על השק של הדבק"
    - "2026-06-08 09:04 ולרי חשמל: זה שלי"
    - "2026-06-08 09:06 ואסים רצף: היה שלך"
    - "2026-06-09 18:40 איריס לקוחה: בעלי הטיל וטו על פרקט. עזוב את הדוגמאות"
    - "2026-06-09 18:42 Me: אוקיי ירד"
    - "2026-06-09 18:43 ואסים רצף: חסר לי ארגז קרמיקה, המקלחת תהיה גמורה רק בחמישי"
    - "2026-06-09 18:45 Me: טוב חמישי"
    - "2026-06-09 18:48 איריס לקוחה: מחר יהיה שרב נוראי, יש מים קרים במקרר"
    - "2026-06-09 18:50 ולרי חשמל: תודה גברת איריס"
    - "2026-06-11 08:15 ולרי חשמל: הבן שלי שבר יד אני במיון. הלוח עובר ליום ראשון"
    - "2026-06-11 08:16 איריס לקוחה: אוי ואבוי רפואה שלמה!!"
    - "2026-06-11 08:16 Me: עזוב הכל, תהיה איתו"
    - "2026-06-11 08:17 ואסים רצף: סלאמתו"
    - "2026-06-11 16:33 ואסים רצף: <Media omitted>"
    - "2026-06-11 16:33 ואסים רצף: מקלחת גמורה כולל רובה"
    - "2026-06-11 16:34 איריס לקוחה: אני בוכה איזה יופי"
    - "2026-06-11 16:36 Me: ידי זהב"
    - "2026-06-11 16:36 איריס לקוחה: ביום שני אעביר את התשלום השלישי"
    - "2026-06-11 16:38 Me: תודה איריס"
    - "2026-06-14 07:50 ולרי חשמל: הילד בסדר, גבס כחול, כל הכיתה חתמה"
    - "2026-06-14 07:50 ולרי חשמל: אבל היום ביקורת אצל אורתופד אז לוח בשלישי"
    - "2026-06-14 07:52 Me: סגור שלישי"
    - "2026-06-14 07:52 איריס לקוחה: העיקר הבריאות"
    - "2026-06-14 12:26 Me: עדכון מדלתות הגליל: נדחה ל-24"
    - "2026-06-14 12:27 איריס לקוחה: אז עוד שבוע עם וילון בשירותים"
    - "2026-06-14 12:28 Me: מצטער 🙈"
    - "2026-06-14 12:28 Me: ואני אפנה את הפסולת מהחניה מחר"
    - "2026-06-14 12:30 איריס לקוחה: אולי השכנה תחזור לדבר איתי"
    - "2026-06-14 12:33 ואסים רצף: לא בטוח שכדאי"
    - "2026-06-14 12:34 איריס לקוחה: גם נכון"
  expected:
    - {party: "ואסים רצף", action: "תגמור את הריצוף במקלחת", source: 3, due: 2026-06-11, status: done}
    - {party: "ולרי חשמל", action: "אתקין את הלוח החדש", source: 5, due: 2026-06-16, status: waiting}
    - {party: third_party, action: "לספק את הדלתות", source: 14, due: 2026-06-24, status: waiting, context: "דלתות הגליל הדלתות"}
    - {party: me, action: "להביא דוגמאות של פרקט", source: 19, due: 2026-06-11, status: cancelled}
    - {party: "איריס לקוחה", action: "אעביר את התשלום השלישי", source: 38, due: 2026-06-15, status: waiting}
    - {party: me, action: "אפנה את הפסולת מהחניה", source: 47, due: 2026-06-15, status: waiting}

- id: test-he-087
  language: he
  category: lifecycle_completion
  difficulty: hard
  scenario: long_chat
  tz: Asia/Jerusalem
  messages:
    - "2026-11-01 08:20 מאי מנהלת קליניקה: בוקר אור, איך היה הסופש"
    - "2026-11-01 08:21 Me: ישנתי 11 שעות ואני עדיין עייפה"
    - "2026-11-01 08:24 מאי מנהלת קליניקה: זה השעון חורף"
    - "2026-11-01 08:25 Me: תזמיני היום מחטים וכפפות? נגמר כמעט הכל"
    - "2026-11-01 08:27 מאי מנהלת קליניקה: כן"
    - "2026-11-01 08:27 מאי מנהלת קליניקה: והרואה חשבון שוב שאל על החשבוניות של אוקטובר"
    - "2026-11-01 08:28 Me: אשלח לו את החשבוניות עד רביעי"
    - "2026-11-01 08:29 מאי מנהלת קליניקה: 👍"
    - "2026-11-01 12:42 מאי מנהלת קליניקה: הזמנתי מחטים וכפפות. היו רק ורודות"
    - "2026-11-01 12:42 Me: אין לי התנגדות"
    - "2026-11-01 12:42 מאי מנהלת קליניקה: הלייזר שוב מצפצף אגב"
    - "2026-11-01 12:42 מאי מנהלת קליניקה: דיברתי עם מדיטק, ישלחו טכנאי ביום חמישי"
    - "2026-11-01 12:42 Me: המכשיר הזה עולה לי יותר מהילדים"
    - "2026-11-02 10:15 מאי מנהלת קליניקה: הלקוחה של עשר הגיעה עם תוכי"
    - "2026-11-02 10:16 Me: סליחה?"
    - "2026-11-02 10:17 מאי מנהלת קליניקה: על הכתף"
    - "2026-11-02 10:18 מאי מנהלת קליניקה: <Media omitted>"
    - "2026-11-02 10:19 Me: הוא רוצה גבות?"
    - "2026-11-02 10:20 מאי מנהלת קליניקה: הוא אמר לי שתקי"
    - "2026-11-02 10:20 Me: 😂😂😂"
    - "2026-11-02 10:20 מאי מנהלת קליניקה: היא אומרת שהוא למד את זה מחמותה"
    - "2026-11-02 10:21 Me: בן כמה הוא"
    - "2026-11-02 10:21 מאי מנהלת קליניקה: 31, יותר מבוגר ממני"
    - "2026-11-02 10:22 Me: אז קצת כבוד"
    - "2026-11-02 10:24 מאי מנהלת קליניקה: עכשיו הוא עושה את הצפצוף של הלייזר"
    - "2026-11-02 10:25 Me: רק זה היה חסר"
    - "2026-11-03 09:30 Me: תוכלי להתקשר השבוע לכל מי שברשימת ההמתנה?"
    - "2026-11-03 09:32 מאי מנהלת קליניקה: יאללה. 23 נשים"
    - "2026-11-03 09:33 מאי מנהלת קליניקה: ואת תכתבי לי מכתב המלצה ללימודים? עד ה-12"
    - "2026-11-03 09:33 Me: באהבה"
    - "2026-11-03 09:34 Me: רק שלא תעזבי אותי"
    - "2026-11-03 09:36 מאי מנהלת קליניקה: זה לימודי ערב תירגעי"
    - "2026-11-03 09:38 Me: אולי פעם נפתח עוד סניף ואת תנהלי"
    - "2026-11-03 09:39 מאי מנהלת קליניקה: אולי פעם נקנה קומקום שעובד"
    - "2026-11-04 21:10 Me: החשבוניות אצל הרואה חשבון. כולן"
    - "2026-11-04 21:11 מאי מנהלת קליניקה: גאה בך"
    - "2026-11-04 21:11 Me: מצאתי אחת במקפיא"
    - "2026-11-04 21:12 מאי מנהלת קליניקה: לא שואלת"
    - "2026-11-05 11:05 מאי מנהלת קליניקה: הטכנאי של מדיטק היה, החליף פילטר, אין צפצוף"
    - "2026-11-05 11:06 Me: איזה שקט"
    - "2026-11-05 11:07 מאי מנהלת קליניקה: מהרשימה עשיתי 15, נשארו 8"
    - "2026-11-05 11:10 Me: יפה"
    - "2026-11-05 11:10 Me: אני בהשתלמות בתל אביב עד ארבע"
    - "2026-11-05 11:11 מאי מנהלת קליניקה: יש כיבוד?"
    - "2026-11-05 11:13 Me: רוגלך יבש"
    - "2026-11-05 11:14 מאי מנהלת קליניקה: עצוב"
    - "2026-11-05 17:38 Me: ביום ראשון אעביר לך את הבונוס של החגים, סליחה על האיחור"
    - "2026-11-05 17:39 מאי מנהלת קליניקה: וואי תודה ❤️"
    - "2026-11-05 17:42 Me: והתחלתי את המכתב, יש בינתיים \"לכל המעוניין\""
    - "2026-11-05 17:43 מאי מנהלת קליניקה: מרגש עד דמעות"
    - "2026-11-05 17:46 Me: סופש נעים מאיוש"
    - "2026-11-05 17:47 מאי מנהלת קליניקה: גם לך!"
  expected:
    - {party: "מאי מנהלת קליניקה", action: "תזמיני מחטים וכפפות", source: 3, due: 2026-11-01, status: done}
    - {party: me, action: "אשלח את החשבוניות", source: 6, due: 2026-11-04, status: done, context: "החשבוניות של אוקטובר"}
    - {party: third_party, action: "ישלחו טכנאי", source: 11, due: 2026-11-05, status: done, context: "מדיטק טכנאי הלייזר"}
    - {party: "מאי מנהלת קליניקה", action: "להתקשר לכל מי שברשימת ההמתנה", source: 26, due: 2026-11-05, status: waiting}
    - {party: me, action: "תכתבי מכתב המלצה ללימודים", source: 28, due: 2026-11-12, status: waiting}
    - {party: me, action: "אעביר את הבונוס של החגים", source: 46, due: 2026-11-08, status: waiting}

- id: test-he-088
  language: he
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: long_chat
  tz: Asia/Jerusalem
  messages:
    - "2026-07-12 08:45 בועז מאפייה: בוקר. קיבלתי מעטפה חומה ואני מפחד לפתוח"
    - "2026-07-12 08:47 Me: תנשום בועז"
    - "2026-07-12 08:48 בועז מאפייה: <Media omitted>"
    - "2026-07-12 08:49 Me: זה רק עדכון מקדמות. הגזימו קצת"
    - "2026-07-12 08:50 Me: אגיש בקשה להקטנת מקדמות עד רביעי"
    - "2026-07-12 08:50 בועז מאפייה: אתה מציל אותי"
    - "2026-07-12 08:53 Me: תעביר לי את דוחות הקופה של יוני עד שלישי?"
    - "2026-07-12 08:55 בועז מאפייה: סגור"
    - "2026-07-12 08:56 בועז מאפייה: תגיד שווה לי להפוך לחברה בע\"מ? תעשה לי חישוב"
    - "2026-07-12 08:56 Me: אעשה, עד ה-30 לחודש"
    - "2026-07-12 08:57 בועז מאפייה: גיסי אומר שכולם עושים"
    - "2026-07-12 09:00 Me: הגיס של הקריפטו?"
    - "2026-07-12 09:00 בועז מאפייה: אותו אחד"
    - "2026-07-14 05:12 בועז מאפייה: הקופה נתקעה, הדוחות יהיו בחמישי"
    - "2026-07-14 08:30 Me: בסדר. אתה תמיד ער בחמש?"
    - "2026-07-14 08:33 בועז מאפייה: בשלוש"
    - "2026-07-14 08:33 בועז מאפייה: בחמש זה כבר צהריים"
    - "2026-07-14 08:35 Me: ומתי אתה ישן"
    - "2026-07-14 08:36 בועז מאפייה: בשבת"
    - "2026-07-14 08:37 בועז מאפייה: ובפגישות איתך"
    - "2026-07-14 08:37 Me: שמתי לב"
    - "2026-07-14 08:37 Me: אז גם הבקשה להקטנה זזה לראשון, אני צריך את המספרים בשבילה"
    - "2026-07-14 08:37 בועז מאפייה: הגיוני"
    - "2026-07-15 13:20 Me: חדשות טובות, ביטוח לאומי אישרו. ישלמו לך את תגמולי המילואים עד ה-26"
    - "2026-07-15 13:21 בועז מאפייה: רק חצי שנה לקח"
    - "2026-07-15 13:22 Me: זה נחשב מהר"
    - "2026-07-15 13:24 בועז מאפייה: 40 מעלות בחוץ ואני ליד תנור"
    - "2026-07-15 13:26 Me: אני עם סוודר, המזכירה שולטת במזגן"
    - "2026-07-16 11:48 בועז מאפייה: <Media omitted>"
    - "2026-07-16 11:49 בועז מאפייה: כל הדוחות של יוני"
    - "2026-07-16 11:50 Me: התקבל. מכרת 4000 קרואסונים??"
    - "2026-07-16 11:50 בועז מאפייה: פיסטוק. אנשים השתגעו"
    - "2026-07-16 11:52 Me: זה יעבור כמו כל טרנד"
    - "2026-07-16 11:52 בועז מאפייה: שלא יעבור יש לי 80 קילו ממרח"
    - "2026-07-19 10:10 Me: הבקשה להקטנת המקדמות הוגשה"
    - "2026-07-19 10:12 בועז מאפייה: 🙏🙏"
    - "2026-07-19 10:12 בועז מאפייה: ושמע, ישבתי עם אשתי. נשארים עוסק מורשה, תרד מהחישוב"
    - "2026-07-19 10:13 Me: ירדתי. החלטה טובה לדעתי"
    - "2026-07-19 10:16 בועז מאפייה: רואה את הגמר היום?"
    - "2026-07-19 10:18 Me: ברור, הילדים כבר עם דגלים"
    - "2026-07-19 10:18 בועז מאפייה: אני ארדם בהמנון"
    - "2026-07-21 09:25 Me: לקחת עובדת חדשה? תחתים אותה על טופס 101 עד חמישי"
    - "2026-07-21 09:27 בועז מאפייה: כן, אין בעיה"
    - "2026-07-21 09:29 Me: ואני אכין לה הסכם העסקה ביום ראשון"
    - "2026-07-21 09:32 בועז מאפייה: אחלה"
    - "2026-07-22 14:00 בועז מאפייה: היא חולה עד סוף השבוע, ה-101 יהיה ביום שני"
    - "2026-07-22 14:01 Me: אוקיי"
    - "2026-07-22 14:02 Me: וביטוח לאומי דחו את התשלום ל-2.8"
    - "2026-07-22 14:04 בועז מאפייה: ידעתי שזה טוב מדי"
    - "2026-07-22 14:06 Me: הכסף יגיע, בקצב שלהם"
    - "2026-07-22 14:09 בועז מאפייה: כמו מחמצת"
  expected:
    - {party: me, action: "אגיש בקשה להקטנת מקדמות", source: 4, due: 2026-07-19, status: done}
    - {party: "בועז מאפייה", action: "תעביר את דוחות הקופה של יוני", source: 6, due: 2026-07-16, status: done}
    - {party: me, action: "תעשה חישוב חברה בע\"מ", source: 8, due: 2026-07-30, status: cancelled}
    - {party: third_party, action: "ישלמו את תגמולי המילואים", source: 23, due: 2026-08-02, status: waiting, context: "ביטוח לאומי תגמולי המילואים"}
    - {party: "בועז מאפייה", action: "תחתים אותה על טופס 101", source: 41, due: 2026-07-27, status: waiting}
    - {party: me, action: "אכין הסכם העסקה", source: 43, due: 2026-07-26, status: waiting}
