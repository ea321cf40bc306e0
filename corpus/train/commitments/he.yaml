- id: train-he-001
  language: he
  category: args_required_action
  difficulty: hard
  scenario: one_vs_two_actions
  tz: Asia/Jerusalem
  messages:
    - "2026-10-26 11:35 Jonathan: the checkout נופל כל פעם שמשלמים באמקס"
    - "2026-10-26 11:52 Me: אעשה rollback לגרסה הקודמת עכשיו, ועד רביעי אכתוב לך דוח מה קרה"
    - "2026-10-26 11:53 Jonathan: ok. בעולם מושלם היינו מחליפים סליקה"
  expected:
    - {party: me, action: "לעשות rollback לגרסה הקודמת", source: 1, due: 2026-10-26, status: waiting}
    - {party: me, action: "לכתוב דוח מה קרה", source: 1, due: 2026-10-28, status: waiting}
- id: train-he-002
  language: he
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: cancelled_vs_postponed
  tz: Asia/Jerusalem
  messages:
    - "2026-06-07 11:05 Me: אשלח מכתב לשוכר ביום ג׳"
    - "2026-06-08 09:25 אביגדור: תעצור את זה, הוא אומר שהוא מתפנה"
    - "2026-06-08 09:37 Me: עצרתי"
    - "2026-06-10 18:00 אביגדור: שקרן. תשלח בכל זאת"
    - "2026-06-10 18:08 Me: יוצא מחר"
  expected:
    - {party: me, action: "לשלוח מכתב לשוכר", source: 0, due: 2026-06-11, status: waiting}
- id: train-he-003
  language: he
  category: act_vs_ignore
  difficulty: hard
  scenario: accepted_vs_ignored_request
  tz: Asia/Jerusalem
  messages:
    - "2026-02-04 16:50 Me: ג׳קי תחזיר לי את הפיגום עד ראשון"
    - "2026-02-04 16:51 ג׳קי: תגיד כמה יצא לך בסוף הבטון?"
    - "2026-02-04 16:56 Me: יקר אל תשאל"
    - "2026-02-04 16:59 ג׳קי: הכל יקר, עגבניה 14 שקל"
  expected: []
- id: train-he-004
  language: he
  category: lifecycle_completion
  difficulty: easy
  scenario: promised_vs_unprompted_delivery
  tz: Asia/Jerusalem
  messages:
    - "2026-03-25 12:45 Me: תשלח לי מיקום של החלקה?"
    - "2026-03-25 12:50 אריק: שולח"
    - "2026-03-25 12:51 אריק: <Media omitted>"
    - "2026-03-25 13:15 Me: קיבלתי"
  expected:
    - {party: "אריק", action: "לשלוח מיקום של החלקה", source: 0, due: null, status: done}
- id: train-he-005
  language: he
  category: args_required_action
  difficulty: easy
  scenario: buried_promise_vs_chatter
  tz: Asia/Jerusalem
  messages:
    - "2026-10-22 09:35 עזרא: <Media omitted>"
    - "2026-10-22 09:35 עזרא: תראה איך הלימון ששתלת גדל"
    - "2026-10-22 09:40 Me: וואו מפלצת"
  expected: []
- id: train-he-006
  language: he
  category: act_vs_ignore
  difficulty: easy
  scenario: promise_vs_forecast
  tz: Asia/Jerusalem
  messages:
    - "2026-05-06 21:30 אמא: אכלת משהו היום?"
    - "2026-05-06 21:54 Me: כן אמא, בין לקוחות"
    - "2026-05-06 21:57 אמא: בורקס זה לא אוכל. אתה תגמור עם אולקוס"
  expected: []
- id: train-he-007
  language: he
  category: args_required_action
  difficulty: hard
  scenario: stated_vs_implied_action
  tz: Asia/Jerusalem
  messages:
    - "2026-02-10 17:15 עידו: המצלמה בכניסה מצלמת רק את השמיים"
    - "2026-02-10 17:39 Me: יונה כנראה. אפשר לכוון, אפשר להחליף זרוע, אפשר לעבור לכיפה"
    - "2026-02-10 17:44 עידו: השני"
    - "2026-02-10 17:45 Me: סגור, בחמישי"
  expected:
    - {party: me, action: "להחליף זרוע למצלמה", source: 2, due: 2026-02-12, status: waiting}
- id: train-he-008
  language: he
  category: args_deadline
  difficulty: easy
  scenario: relative_vs_calendar_date
  tz: Asia/Jerusalem
  messages:
    - "2026-02-24 10:20 ואדים: את השכירות על הסטודיו אשלם ב1.3"
    - "2026-02-24 10:23 Me: רשמתי"
  expected:
    - {party: "ואדים", action: "לשלם את השכירות על הסטודיו", source: 0, due: 2026-03-01, status: waiting}
- id: train-he-009
  language: he
  category: args_required_action
  difficulty: medium
  scenario: stated_vs_implied_action
  tz: Asia/Jerusalem
  messages:
    - "2026-03-09 12:55 שירן: גילינו שיש 6 צליאקים בין האורחים"
    - "2026-03-09 12:56 Me: אז אוסיף להזמנה מגש ללא גלוטן"
    - "2026-03-09 13:20 שירן: ודודה אחת שסתם אומרת שהיא"
  expected:
    - {party: me, action: "להוסיף להזמנה מגש ללא גלוטן", source: 1, due: null, status: waiting}
- id: train-he-010
  language: he
  category: args_party
  difficulty: hard
  scenario: own_vs_outside_party
  tz: Asia/Jerusalem
  messages:
    - "2026-01-06 12:40 Me: מה הסטטוס לקראת החתימה"
    - "2026-01-06 13:04 עו״ד נחמיאס: עורך הדין של המוכרים ישלח טיוטה מחר. אני אוציא נסח עדכני"
    - "2026-01-06 13:05 שירה: ואני שוברת את הפיקדון בחמישי"
    - "2026-01-06 13:17 תומר: אני בעיקר נלחץ"
  expected:
    - {party: third_party, action: "עורך הדין של המוכרים ישלח טיוטה", source: 1, due: 2026-01-07, status: waiting}
    - {party: "עו״ד נחמיאס", action: "להוציא נסח עדכני", source: 1, due: null, status: waiting}
    - {party: "שירה", action: "לשבור את הפיקדון", source: 2, due: 2026-01-08, status: waiting}
- id: train-he-011
  language: he
  category: args_required_action
  difficulty: medium
  scenario: stated_vs_implied_action
  tz: Asia/Jerusalem
  messages:
    - "2026-08-02 16:20 ורדה: המים בבריכה ירוקים כמו מרק אפונה"
    - "2026-08-02 16:21 Me: מחר אני שם לך כלור שוק. אל תכניסי את הנכדים בטעות 😅"
  expected:
    - {party: me, action: "לשים כלור שוק בבריכה", source: 1, due: 2026-08-03, status: waiting}
- id: train-he-012
  language: he
  category: lifecycle_completion
  difficulty: easy
  scenario: promised_vs_unprompted_delivery
  tz: Asia/Jerusalem
  messages:
    - "2026-10-08 14:45 Me: לידיעתך הגיבוי האוטומטי רץ הלילה בהצלחה"
    - "2026-10-08 14:47 סתיו: אחלה"
  expected: []
- id: train-he-013
  language: he
  category: args_deadline
  difficulty: medium
  scenario: relative_vs_calendar_date
  tz: Asia/Jerusalem
  messages:
    - "2026-10-14 17:20 Me: אלון תספיק לבדוק לי את המזוזות לפני שבת?"
    - "2026-10-14 17:25 אלון: בעזרת השם, כן"
  expected:
    - {party: "אלון", action: "לבדוק את המזוזות", source: 0, due: 2026-10-16, status: waiting}
- id: train-he-014
  language: he
  category: args_deadline
  difficulty: medium
  scenario: deadline_vs_other_date
  tz: Asia/Jerusalem
  messages:
    - "2026-02-18 11:50 בועז: מתי החלפנו מצבר בפעם האחרונה"
    - "2026-02-18 11:51 Me: 12 במרץ שנה שעברה. האחריות עד מרץ 27"
    - "2026-02-18 11:52 בועז: אז זה לא הוא שעושה את הרעש"
  expected: []
- id: train-he-015
  language: he
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: cancelled_vs_postponed
  tz: Asia/Jerusalem
  messages:
    - "2026-10-19 14:05 מחמוד: רציתי לבקש שתכין לי הצעה לגדר אבל עזוב, אבא שלי כבר סגר עם בן דוד"
    - "2026-10-19 14:10 Me: הכל טוב, משפחה זה משפחה"
  expected: []
- id: train-he-016
  language: he
  category: lifecycle_completion
  difficulty: hard
  scenario: partial_vs_full_delivery
  tz: Asia/Jerusalem
  messages:
    - "2026-07-30 11:50 Me: הרצל תביא לי את שלושת הקלסרים של 2025"
    - "2026-07-30 11:52 הרצל: בראשון"
    - "2026-08-02 14:05 הרצל: שמתי שניים ליד הדלת"
    - "2026-08-04 09:30 הרצל: השלישי היה בבגאז׳, נתתי לשומר"
    - "2026-08-04 09:38 Me: אצלי. מריח מדגים"
  expected:
    - {party: "הרצל", action: "להביא את שלושת הקלסרים של 2025", source: 0, due: 2026-08-02, status: done}
- id: train-he-017
  language: he
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: moved_deadline_vs_moved_event
  tz: Asia/Jerusalem
  messages:
    - "2026-02-02 12:15 Me: בזק התחייבו לחבר לנו את הסיב ברביעי"
    - "2026-02-04 17:05 יורם: ישבתי פה כל היום, אף אחד"
    - "2026-02-04 17:29 Me: צעקתי עליהם. מועד חדש שני הקרוב"
  expected:
    - {party: third_party, action: "בזק יחברו את הסיב", source: 0, due: 2026-02-09, status: waiting}
- id: train-he-018
  language: he
  category: args_party
  difficulty: hard
  scenario: writer_vs_reader_owes
  tz: Asia/Jerusalem
  messages:
    - "2026-08-31 11:15 דודו: אני אזמין את המנוף להובלה"
    - "2026-08-31 11:27 Me: לא לא אל תזמין, יש לי מחיר יותר טוב. אני סוגר אותו היום"
    - "2026-08-31 11:39 דודו: מה שתגיד"
  expected:
    - {party: me, action: "לסגור את המנוף להובלה", source: 1, due: 2026-08-31, status: waiting}
- id: train-he-019
  language: he
  category: lifecycle_completion
  difficulty: easy
  scenario: promised_vs_unprompted_delivery
  tz: Asia/Jerusalem
  messages:
    - "2026-05-18 17:05 ברכה: השארתי לכם עוגיות בקבלה, סתם ככה"
    - "2026-05-18 17:08 Me: כבר חוסלו, תודה!!"
  expected: []
- id: train-he-020
  language: he
  category: args_deadline
  difficulty: easy
  scenario: relative_vs_calendar_date
  tz: Asia/Jerusalem
  messages:
    - "2026-11-16 20:15 Me: עוד הלילה אני מעלה לך את המיקס לדרייב"
    - "2026-11-16 20:23 שקד: לא הולכת לישון"
  expected:
    - {party: me, action: "להעלות את המיקס לדרייב", source: 0, due: 2026-11-16, status: waiting}
- id: train-he-021
  language: he
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: cancelled_vs_postponed
  tz: Asia/Jerusalem
  messages:
    - "2026-05-25 13:45 Me: אתקן לך את המדחס עד חמישי"
    - "2026-05-27 11:10 Me: פתחתי, אין מה לתקן, שרוף לגמרי. יורד מזה"
    - "2026-05-27 11:11 Me: אשיג לך מחיר למקרר חדש עד ראשון"
    - "2026-05-27 11:12 ניסים: אוי הגבינות שלי"
  expected:
    - {party: me, action: "לתקן את המדחס", source: 0, due: 2026-05-28, status: cancelled}
    - {party: me, action: "להשיג מחיר למקרר חדש", source: 2, due: 2026-05-31, status: waiting}
- id: train-he-022
  language: he
  category: args_required_action
  difficulty: medium
  scenario: one_vs_two_actions
  tz: Asia/Jerusalem
  messages:
    - "2026-12-21 10:40 Me: לימור לצילומים תביאי חולצה לבנה, ג׳ינס ונעליים סגורות"
    - "2026-12-21 10:43 לימור: סבבה אביא"
  expected:
    - {party: "לימור", action: "להביא לצילומים חולצה לבנה, ג׳ינס ונעליים סגורות", source: 0, due: null, status: waiting}
- id: train-he-023
  language: he
  category: act_vs_ignore
  difficulty: hard
  scenario: promise_vs_sarcasm
  tz: Asia/Jerusalem
  messages:
    - "2026-11-23 19:10 Me: הלקוח מהרצליה שוב שינה את הגוון"
    - "2026-11-23 19:27 יאנה: אני אקפוץ מהחלון"
    - "2026-11-23 19:51 בני: אנחנו בקומת קרקע"
    - "2026-11-23 20:08 יאנה: אז אני אעלה לגג ומחר אשלח לו חשבון על נזק נפשי"
    - "2026-11-23 20:32 Me: 😂😂"
  expected: []
- id: train-he-024
  language: he
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: moved_deadline_vs_moved_event
  tz: Asia/Jerusalem
  messages:
    - "2026-07-16 13:10 ששון: שמעת שדחו את התערוכה לנובמבר"
    - "2026-07-16 13:13 Me: שוב?"
    - "2026-07-16 13:30 ששון: מזל שלא נרשמנו"
  expected: []
- id: train-he-025
  language: he
  category: args_party
  difficulty: hard
  scenario: volunteer_vs_no_taker
  tz: Asia/Jerusalem
  messages:
    - "2026-03-22 09:00 אביב: מישהו יכול לתרגם לי את המייל מהספק הסיני?"
    - "2026-03-22 09:01 ליאור: האנגלית שלי גרועה משלו"
    - "2026-03-22 09:13 Me: תעביר אליי, אני אתרגם לך בצהריים"
    - "2026-03-22 09:25 אביב: <Media omitted>"
    - "2026-03-22 09:30 ליאור: בוס על"
  expected:
    - {party: me, action: "לתרגם את המייל מהספק הסיני", source: 0, due: 2026-03-22, status: waiting}
- id: train-he-026
  language: he
  category: args_deadline
  difficulty: easy
  scenario: deadline_vs_other_date
  tz: Asia/Jerusalem
  messages:
    - "2026-07-26 08:30 שולה: באיזה ימים את מקבלת?"
    - "2026-07-26 08:38 Me: שני ורביעי עד שבע, שישי עד 12"
  expected: []
- id: train-he-027
  language: he
  category: lifecycle_completion
  difficulty: hard
  scenario: promised_vs_unprompted_delivery
  tz: Asia/Jerusalem
  messages:
    - "2026-12-07 10:55 עמרי: סגור, חתום, שולם ונמסר!!!"
    - "2026-12-07 10:56 Me: על מה אתה מדבר"
    - "2026-12-07 11:04 עמרי: אופס זה היה לאשתי, קנינו קרוואן"
    - "2026-12-07 11:12 Me: מזל טוב, כבר חשבתי ששילמת למישהו"
  expected: []
- id: train-he-028
  language: he
  category: lifecycle_completion
  difficulty: easy
  scenario: stated_vs_implied_completion
  tz: Asia/Jerusalem
  messages:
    - "2026-08-09 10:35 טליה: אכתוב עליך המלצה בקבוצה של השכונה מחר"
    - "2026-08-10 17:50 טליה: פרסמתי ❤️"
    - "2026-08-10 18:02 Me: מלכה"
  expected:
    - {party: "טליה", action: "לכתוב המלצה בקבוצה של השכונה", source: 0, due: 2026-08-10, status: done}
- id: train-he-029
  language: he
  category: args_required_action
  difficulty: easy
  scenario: promise_vs_information
  tz: Asia/Jerusalem
  messages:
    - "2026-06-10 19:00 גיא: הקרם שנתת לי זה לפני השמש או אחרי"
    - "2026-06-10 19:05 Me: רק בלילה!!"
    - "2026-06-10 19:07 גיא: אה. זה מסביר דברים"
  expected: []
- id: train-he-030
  language: he
  category: args_deadline
  difficulty: hard
  scenario: deadline_vs_other_date
  tz: Asia/Jerusalem
  messages:
    - "2026-02-05 17:40 Me: מה עם הריטיינר של ינואר"
    - "2026-02-05 18:04 אושרת: אצלנו תשלומים יוצאים רק בחמישי האחרון של החודש, אז אעביר לך אז. ב-10 אני רק סוגרת ספרים"
    - "2026-02-05 18:05 Me: נו טוב"
  expected:
    - {party: "אושרת", action: "להעביר את הריטיינר של ינואר", source: 1, due: 2026-02-26, status: waiting}
- id: train-he-031
  language: he
  category: act_vs_ignore
  difficulty: medium
  scenario: accepted_vs_refused_request
  tz: Asia/Jerusalem
  messages:
    - "2026-12-03 11:25 אורנה: יהיה אפשר לקבל את ההקלטה של הסדנה? נרדמתי באמצע סליחה"
    - "2026-12-03 11:27 Me: חחח ברור"
  expected:
    - {party: me, action: "לשלוח את ההקלטה של הסדנה", source: 0, due: null, status: waiting}
- id: train-he-032
  language: he
  category: args_required_action
  difficulty: easy
  scenario: stated_vs_implied_action
  tz: Asia/Jerusalem
  messages:
    - "2026-04-14 14:35 Me: אני אערער לך על הדוח חניה"
    - "2026-04-14 14:36 יניב: תקרע אותם"
  expected:
    - {party: me, action: "לערער על הדוח חניה", source: 0, due: null, status: waiting}
- id: train-he-033
  language: he
  category: args_party
  difficulty: easy
  scenario: writer_vs_reader_owes
  tz: Asia/Jerusalem
  messages:
    - "2026-06-03 09:05 אסף: תשריין לנו את הצימר הגדול?"
    - "2026-06-03 09:07 Me: אשריין, באהבה"
  expected:
    - {party: me, action: "לשריין את הצימר הגדול", source: 0, due: null, status: waiting}
- id: train-he-034
  language: he
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: new_date_vs_second_item
  tz: Asia/Jerusalem
  messages:
    - "2026-04-12 17:50 Me: תהילה תעבירי לי דוח שעות עד שלישי"
    - "2026-04-12 17:52 תהילה: אוקי"
    - "2026-04-13 10:15 Me: בעצם לא בוער, גם ה-20 טוב"
    - "2026-04-13 10:20 תהילה: הצלת אותי"
  expected:
    - {party: "תהילה", action: "להעביר דוח שעות", source: 0, due: 2026-04-20, status: waiting}
- id: train-he-035
  language: he
  category: lifecycle_completion
  difficulty: medium
  scenario: stated_vs_implied_completion
  tz: Asia/Jerusalem
  messages:
    - "2026-06-24 14:05 Me: אברר לך אם יש מקום בטיסה של הבוקר"
    - "2026-06-24 14:29 אגם: תודה"
    - "2026-06-24 15:40 Me: יש, שני מושבים אחרונים, 410 דולר"
    - "2026-06-24 15:43 אגם: יקררר"
  expected:
    - {party: me, action: "לברר אם יש מקום בטיסה של הבוקר", source: 0, due: null, status: done}
- id: train-he-036
  language: he
  category: lifecycle_completion
  difficulty: medium
  scenario: stated_vs_implied_completion
  tz: Asia/Jerusalem
  messages:
    - "2026-09-03 08:45 Me: יפעת תקבעי תור לבדיקת שמיעה לאיתי?"
    - "2026-09-03 08:48 יפעת: כן"
    - "2026-09-06 15:25 יפעת: 40 דקות על הקו אבל יש תור, 14 באוקטובר"
  expected:
    - {party: "יפעת", action: "לקבוע תור לבדיקת שמיעה לאיתי", source: 0, due: null, status: done}
- id: train-he-037
  language: he
  category: args_required_action
  difficulty: easy
  scenario: stated_vs_implied_action
  tz: Asia/Jerusalem
  messages:
    - "2026-01-25 08:10 גב׳ מזרחי: תוכל לשכפל לי עוד שני מפתחות למחסן?"
    - "2026-01-25 08:12 Me: אין בעיה גברת מזרחי"
  expected:
    - {party: me, action: "לשכפל שני מפתחות למחסן", source: 0, due: null, status: waiting}
- id: train-he-038
  language: he
  category: args_required_action
  difficulty: easy
  scenario: stated_vs_implied_action
  tz: Asia/Jerusalem
  messages:
    - "2026-08-17 11:50 דפנה: אבטל היום את הוראת הקבע הישנה"
    - "2026-08-17 12:02 Me: מעולה, שלא ירד כפול"
  expected:
    - {party: "דפנה", action: "לבטל את הוראת הקבע הישנה", source: 0, due: 2026-08-17, status: waiting}
- id: train-he-039
  language: he
  category: lifecycle_completion
  difficulty: hard
  scenario: stated_vs_implied_completion
  tz: Asia/Jerusalem
  messages:
    - "2026-05-31 08:25 נטלי: אני אתלה את השילוט בלובי עד שלישי"
    - "2026-05-31 08:30 יוני: ואני אחליף נורות בחניון"
    - "2026-06-02 13:15 Me: עברתי בבניין, השלטים נראים מיליון דולר"
    - "2026-06-02 13:15 Me: בחניון כמעט דרסתי חתול מרוב חושך"
    - "2026-06-02 13:20 יוני: יודע יודע"
  expected:
    - {party: "נטלי", action: "לתלות את השילוט בלובי", source: 0, due: 2026-06-02, status: done}
    - {party: "יוני", action: "להחליף נורות בחניון", source: 1, due: null, status: waiting}
- id: train-he-040
  language: he
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: accepted_vs_ignored_request
  tz: Asia/Jerusalem
  messages:
    - "2026-12-02 18:25 Me: תוכלי לשלוח לי את בדיקות הדם עד ראשון?"
    - "2026-12-06 10:00 Me: או עד רביעי, גם בסדר"
    - "2026-12-06 10:02 לילך: תגידי קוטג׳ 5% נחשב חלבון או שומן"
    - "2026-12-06 10:07 Me: חלבון"
  expected: []
- id: train-he-041
  language: he
  category: args_deadline
  difficulty: hard
  scenario: promise_vs_vague_idea
  tz: Asia/Jerusalem
  messages:
    - "2026-09-08 12:25 נתי: אם הייתי מזמין היום, תיאורטית, מתי זה היה מגיע"
    - "2026-09-08 12:37 Me: תיאורטית הייתי מספק תוך 14 יום"
    - "2026-09-08 12:38 נתי: אוקיי אני עוד לא מזמין, רק בונה אקסל"
  expected: []
- id: train-he-042
  language: he
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: new_date_vs_second_item
  tz: Asia/Jerusalem
  messages:
    - "2026-11-01 09:30 אליה: מחר אשלח לך רשימת מוזמנים"
    - "2026-11-01 14:00 אליה: ובחמישי אשלח את רשימת השירים"
    - "2026-11-01 14:05 Me: מעולה"
  expected:
    - {party: "אליה", action: "לשלוח רשימת מוזמנים", source: 0, due: 2026-11-02, status: waiting}
    - {party: "אליה", action: "לשלוח את רשימת השירים", source: 1, due: 2026-11-05, status: waiting}
- id: train-he-043
  language: he
  category: args_deadline
  difficulty: medium
  scenario: deadline_vs_other_date
  tz: Asia/Jerusalem
  messages:
    - "2026-06-18 10:45 רפי: חותמת של הרו״ח אני משיג לך תוך שני ימי עסקים"
    - "2026-06-18 10:47 Me: טוב, המכרז נסגר רק ב-30"
  expected:
    - {party: "רפי", action: "להשיג חותמת של הרו״ח", source: 0, due: 2026-06-22, status: waiting}
- id: train-he-044
  language: he
  category: act_vs_ignore
  difficulty: easy
  scenario: buried_promise_vs_chatter
  tz: Asia/Jerusalem
  messages:
    - "2026-01-11 09:40 רונית: הילד איבד את הפלטה. שוב"
    - "2026-01-11 10:04 Me: אכין לו חדשה, יש לי עדיין את המידות"
    - "2026-01-11 10:07 רונית: אני מורידה לו מדמי כיס"
  expected:
    - {party: me, action: "להכין פלטה חדשה", source: 1, due: null, status: waiting}
- id: train-he-045
  language: he
  category: act_vs_ignore
  difficulty: hard
  scenario: promise_vs_sarcasm
  tz: Asia/Jerusalem
  messages:
    - "2026-08-11 14:20 איציק: אז מה, לא תשלח לי את הקבצים הפתוחים?"
    - "2026-08-11 14:44 Me: מי אמר שלא"
    - "2026-08-11 14:45 Me: ברור שאשלח, רק תן לי להגיע למחשב"
    - "2026-08-11 15:02 איציק: נבהלתי"
  expected:
    - {party: me, action: "לשלוח את הקבצים הפתוחים", source: 1, due: null, status: waiting}
- id: train-he-046
  language: he
  category: lifecycle_completion
  difficulty: medium
  scenario: progress_vs_done
  tz: Asia/Jerusalem
  messages:
    - "2026-02-08 10:20 אביגיל: עד רביעי אני מפנה את המחסן"
    - "2026-02-11 16:35 Me: אפשר להכניס את השוכר הבא?"
    - "2026-02-11 16:43 אביגיל: חצי כבר בחוץ, הפסנתר עוד שם"
  expected:
    - {party: "אביגיל", action: "לפנות את המחסן", source: 0, due: 2026-02-11, status: waiting}
- id: train-he-047
  language: he
  category: lifecycle_completion
  difficulty: hard
  scenario: partial_vs_full_delivery
  tz: Asia/Jerusalem
  messages:
    - "2026-10-27 16:10 Me: אכוון לך את הפסנתר בחמישי ואביא גם סופג לחות"
    - "2026-10-29 19:15 רבקה: מנגנת כבר שעה, הוא נשמע כמו חדש"
    - "2026-10-29 19:32 Me: איזה יופי. את הסופג שכחתי בבית מלאכה, לא ויתרתי עליו"
  expected:
    - {party: me, action: "לכוון את הפסנתר", source: 0, due: 2026-10-29, status: done}
    - {party: me, action: "להביא סופג לחות", source: 0, due: 2026-10-29, status: waiting}
- id: train-he-048
  language: he
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: new_date_vs_second_item
  tz: Asia/Jerusalem
  messages:
    - "2026-06-17 11:15 Me: אמסגר לך את התעודה עד ראשון"
    - "2026-06-18 10:10 Me: התפנה לי זמן, אסיים אותה כבר היום"
    - "2026-06-18 10:11 בר: איזה כיף"
  expected:
    - {party: me, action: "למסגר את התעודה", source: 0, due: 2026-06-18, status: waiting}
- id: train-he-049
  language: he
  category: args_deadline
  difficulty: medium
  scenario: relative_vs_calendar_date
  tz: Asia/Jerusalem
  messages:
    - "2026-12-10 16:05 מיכל: כמה זמן לוקח לך מצגת כזאת"
    - "2026-12-10 16:10 Me: בעוד שבוע בדיוק היא אצלך"
    - "2026-12-10 16:18 מיכל: 🫶"
  expected:
    - {party: me, action: "להכין את המצגת", source: 1, due: 2026-12-17, status: waiting}
- id: train-he-050
  language: he
  category: args_party
  difficulty: easy
  scenario: writer_vs_reader_owes
  tz: Asia/Jerusalem
  messages:
    - "2026-01-19 10:20 עמית: אני אביא את הרמקולים לחזרה"
    - "2026-01-19 10:32 Me: יופי שלי שרופים"
  expected:
    - {party: "עמית", action: "להביא את הרמקולים לחזרה", source: 0, due: null, status: waiting}
- id: train-he-051
  language: he
  category: args_party
  difficulty: medium
  scenario: outside_promise_vs_hearsay
  tz: Asia/Jerusalem
  messages:
    - "2026-10-13 20:30 פיני: ראית? ראש העיר מבטיח שיעשה מהרחוב שלנו מדרחוב"
    - "2026-10-13 20:33 Me: בחירות מתקרבות"
    - "2026-10-13 20:34 פיני: הוא גם הבטיח ים"
  expected: []
- id: train-he-052
  language: he
  category: args_deadline
  difficulty: hard
  scenario: relative_vs_calendar_date
  tz: Asia/Jerusalem
  messages:
    - "2026-05-04 11:10 Me: אחזיר לך את השטיח בשלישי"
    - "2026-05-04 11:11 Me: סליחה התבלבלתי, התכוונתי שלישי של שבוע הבא. צמר מתייבש לאט"
    - "2026-05-04 11:12 חיים: כבר התרגשתי"
  expected:
    - {party: me, action: "להחזיר את השטיח", source: 0, due: 2026-05-12, status: waiting}
- id: train-he-053
  language: he
  category: args_required_action
  difficulty: medium
  scenario: promise_vs_information
  tz: Asia/Jerusalem
  messages:
    - "2026-11-04 19:45 אוהד: איך בעצם עובד פירוק שותפות"
    - "2026-11-04 19:57 Me: מעריכים שווי, מנסחים הסכם, מודיעים לרשויות וסוגרים חשבון"
    - "2026-11-04 19:59 אוהד: הבנתי. סתם רבנו על המזגן, יעבור"
  expected: []
- id: train-he-054
  language: he
  category: args_deadline
  difficulty: hard
  scenario: relative_vs_calendar_date
  tz: Asia/Jerusalem
  messages:
    - "2026-07-06 00:40 אילנה: סליחה על השעה, אני ערה עם התינוק"
    - "2026-07-06 00:41 אילנה: בבוקר כשהבנק נפתח אני מפקידה לך את הצ׳ק"
    - "2026-07-06 07:15 Me: הכל טוב, תישני קצת"
  expected:
    - {party: "אילנה", action: "להפקיד את הצ׳ק", source: 1, due: 2026-07-06, status: waiting}
- id: train-he-055
  language: he
  category: lifecycle_completion
  difficulty: hard
  scenario: progress_vs_done
  tz: Asia/Jerusalem
  messages:
    - "2026-03-02 09:35 Me: אזכה לך את האשראי היום"
    - "2026-03-02 14:20 Me: זוכה"
    - "2026-03-05 09:10 צחי: לא רואה כלום בפירוט"
    - "2026-03-05 09:13 Me: בדקתי, הפעולה נדחתה במסוף 🤦 עושה שוב מחר מהחנות"
  expected:
    - {party: me, action: "לזכות את האשראי", source: 0, due: 2026-03-06, status: waiting}
- id: train-he-056
  language: he
  category: args_required_action
  difficulty: hard
  scenario: promise_vs_pleasantry
  tz: Asia/Jerusalem
  messages:
    - "2026-07-22 09:25 רותם: אני אגיד לך את האמת, אני אשמח אם הילד יפסיק עם התופים"
    - "2026-07-22 09:28 Me: אני אקח את זה כמחמאה להוראה שלי"
    - "2026-07-22 09:30 רותם: אני אשרוד"
  expected: []
- id: train-he-057
  language: he
  category: act_vs_ignore
  difficulty: easy
  scenario: accepted_vs_ignored_request
  tz: Asia/Jerusalem
  messages:
    - "2026-03-17 11:05 Me: ליאת תמלאי בבקשה הצהרת בריאות בקישור"
    - "2026-03-17 11:06 ליאת: ממלאת הערב"
  expected:
    - {party: "ליאת", action: "למלא הצהרת בריאות", source: 0, due: 2026-03-17, status: waiting}
- id: train-he-058
  language: he
  category: act_vs_ignore
  difficulty: easy
  scenario: promise_vs_information
  tz: Asia/Jerusalem
  messages:
    - "2026-02-12 17:20 שמוליק: יש חניה ליד הסטודיו?"
    - "2026-02-12 17:28 Me: כחול לבן, ויש חניון מאחורי הסופר"
    - "2026-02-12 17:36 שמוליק: פצצה"
  expected: []
- id: train-he-059
  language: he
  category: args_party
  difficulty: medium
  scenario: own_vs_outside_party
  tz: Asia/Jerusalem
  messages:
    - "2026-12-14 09:50 אירנה: בעלי יביא לך את הכינור לתיקון מחר, אני במשמרת"
    - "2026-12-14 09:53 Me: מצוין, מחכה לו"
  expected:
    - {party: third_party, action: "בעלי יביא את הכינור לתיקון", source: 0, due: 2026-12-15, status: waiting}
- id: train-he-060
  language: he
  category: args_deadline
  difficulty: hard
  scenario: deadline_vs_other_date
  tz: Asia/Jerusalem
  messages:
    - "2026-11-18 16:10 ספיר: אני טסה בראשון ב6 בבוקר והדרכון אצלך עם הויזה"
    - "2026-11-18 16:18 Me: יודע. ערב לפני הטיסה אני שם לך אותו ביד"
    - "2026-11-18 16:21 ספיר: אתה הורג אותי"
  expected:
    - {party: me, action: "לשים ביד את הדרכון עם הויזה", source: 1, due: 2026-11-21, status: waiting}
- id: train-he-061
  language: he
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: moved_deadline_vs_moved_event
  tz: Asia/Jerusalem
  messages:
    - "2026-09-01 16:40 נאוה: החלפתי מספר, זה החדש"
    - "2026-09-01 16:48 Me: עודכן 👍"
  expected: []
- id: train-he-062
  language: he
  category: args_party
  difficulty: easy
  scenario: own_vs_outside_party
  tz: Asia/Jerusalem
  messages:
    - "2026-03-08 13:40 Me: עדכון, עמיל המכס ישחרר את המשלוח ביום ג׳"
    - "2026-03-08 13:41 חנה: ברוך השם"
  expected:
    - {party: third_party, action: "עמיל המכס ישחרר את המשלוח", source: 0, due: 2026-03-10, status: waiting}
- id: train-he-063
  language: he
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: new_date_vs_second_item
  tz: Asia/Jerusalem
  messages:
    - "2026-11-09 15:10 שגב: את דמי התיווך אעביר ב-12"
    - "2026-11-11 11:35 שגב: אפשר לדחות לסוף החודש?"
    - "2026-11-11 11:37 Me: לא, מצטערת. עד ה-17 אני יכולה לחכות"
    - "2026-11-11 11:42 שגב: טוב, 17"
  expected:
    - {party: "שגב", action: "להעביר את דמי התיווך", source: 0, due: 2026-11-17, status: waiting}
- id: train-he-064
  language: he
  category: lifecycle_completion
  difficulty: easy
  scenario: promised_vs_unprompted_delivery
  tz: Asia/Jerusalem
  messages:
    - "2026-01-20 09:20 Me: אטעין לך את הכרטיסייה היום"
    - "2026-01-20 13:10 Me: הוטענה, 10 כניסות"
    - "2026-01-20 13:27 זיו: 💪"
  expected:
    - {party: me, action: "להטעין את הכרטיסייה", source: 0, due: 2026-01-20, status: done}
- id: train-he-065
  language: he
  category: args_party
  difficulty: medium
  scenario: outside_promise_vs_hearsay
  tz: Asia/Jerusalem
  messages:
    - "2026-05-17 11:30 גלעד: הרב של הכשרות היה?"
    - "2026-05-17 11:31 Me: היה, עבר הכל. הרבנות אמורה להנפיק לנו תעודה עד חמישי, ככה הוא התחייב"
    - "2026-05-17 11:36 גלעד: אז אפשר לנשום"
  expected:
    - {party: third_party, action: "הרבנות תנפיק תעודה", source: 1, due: 2026-05-21, status: waiting}
- id: train-he-066
  language: he
  category: args_party
  difficulty: hard
  scenario: outside_promise_vs_hearsay
  tz: Asia/Jerusalem
  messages:
    - "2026-10-28 14:05 אופיר: מי אחראי על הסדק, אתם או הקבלן?"
    - "2026-10-28 14:22 Me: לפי החוק הקבלן חייב לתקן דברים כאלה בתקופת הבדק, באופן כללי"
    - "2026-10-28 14:34 אופיר: והוא יודע על זה?"
    - "2026-10-28 14:35 Me: אין לי מושג, אני רק הצבעי"
  expected: []
- id: train-he-067
  language: he
  category: args_party
  difficulty: easy
  scenario: promise_vs_information
  tz: Asia/Jerusalem
  messages:
    - "2026-08-25 17:55 מזל: מי זאת החדשה בקבלה?"
    - "2026-08-25 18:12 Me: אחיינית שלי, עד שהיא מתגייסת"
    - "2026-08-25 18:17 מזל: מתוקה"
  expected: []
- id: train-he-068
  language: he
  category: args_required_action
  difficulty: hard
  scenario: one_vs_two_actions
  tz: Asia/Jerusalem
  messages:
    - "2026-12-17 14:10 Me: לטיול: מורן את על אישורי הורים?"
    - "2026-12-17 14:27 מורן: כן, אוספת עד שני"
    - "2026-12-17 14:30 צביקה: אני בתיאוריה יכול לנהוג אבל אל תסמכו על זה"
    - "2026-12-17 14:32 Me: לא צריך, אני אשכור מיניבוס"
  expected:
    - {party: "מורן", action: "לאסוף אישורי הורים", source: 0, due: 2026-12-21, status: waiting}
    - {party: me, action: "לשכור מיניבוס", source: 3, due: null, status: waiting}
- id: train-he-069
  language: he
  category: act_vs_ignore
  difficulty: medium
  scenario: accepted_vs_refused_request
  tz: Asia/Jerusalem
  messages:
    - "2026-04-29 10:10 Me: תוכל להשיג לי עוד 20 ארגזי אבוקדו?"
    - "2026-04-29 10:12 מוטי: הלוואי. העונה גמורה, אין לאף אחד"
    - "2026-04-29 10:13 Me: הלך הגוואקמולי"
  expected: []
- id: train-he-070
  language: he
  category: act_vs_ignore
  difficulty: easy
  scenario: buried_promise_vs_chatter
  tz: Asia/Jerusalem
  messages:
    - "2026-11-09 18:45 נדב: עברתי טסט!!!!"
    - "2026-11-09 19:02 Me: ידעתי!! מחר אני משחרר לך את הפיקדון"
  expected:
    - {party: me, action: "לשחרר את הפיקדון", source: 1, due: 2026-11-10, status: waiting}
- id: train-he-071
  language: he
  category: args_deadline
  difficulty: easy
  scenario: relative_vs_calendar_date
  tz: Asia/Jerusalem
  messages:
    - "2026-05-06 14:15 מר גולדמן: אבקש לקבל את פרוטוקול האסיפה בתוך שלושה ימים"
    - "2026-05-06 14:17 Me: בוודאי"
  expected:
    - {party: me, action: "לשלוח את פרוטוקול האסיפה", source: 0, due: 2026-05-09, status: waiting}
- id: train-he-072
  language: he
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: new_date_vs_second_item
  tz: Asia/Jerusalem
  messages:
    - "2026-08-18 09:10 Me: אכין לך 40 מארזים לראשון"
    - "2026-08-19 08:45 גלית: אפשר 55 במקום? נוספה מחלקה"
    - "2026-08-19 08:46 Me: אפשר, אותו יום"
  expected:
    - {party: me, action: "להכין 55 מארזים", source: 0, due: 2026-08-23, status: waiting}
- id: train-he-073
  language: he
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: cancelled_vs_postponed
  tz: Asia/Jerusalem
  messages:
    - "2026-03-16 14:20 אמנון: תזמין לי שני צמיגים קדמיים?"
    - "2026-03-16 14:28 Me: מזמין מחר"
    - "2026-03-16 19:35 אמנון: אל תזמין, מכרתי את האוטו"
    - "2026-03-16 19:38 Me: זה היה מהיר"
  expected:
    - {party: me, action: "להזמין שני צמיגים קדמיים", source: 0, due: 2026-03-17, status: cancelled}
- id: train-he-074
  language: he
  category: act_vs_ignore
  difficulty: medium
  scenario: promise_vs_information
  tz: Asia/Jerusalem
  messages:
    - "2026-06-15 13:35 סיגל: *הודעה לכל אנשי הקשר* מבצע קיץ! הזמינו עד חמישי ונפנק אתכם ב20% הנחה על כל הג׳לים 💅"
    - "2026-06-15 13:43 Me: בהצלחה מותק"
  expected: []
- id: train-he-075
  language: he
  category: lifecycle_completion
  difficulty: medium
  scenario: promised_vs_unprompted_delivery
  tz: Asia/Jerusalem
  messages:
    - "2026-11-15 19:40 עופר: תגיד העבודה אצל השכנים נגמרה? שקט פתאום"
    - "2026-11-15 19:57 Me: כן מסרנו בחמישי, הכל גמור"
    - "2026-11-15 19:59 עופר: מתגעגע לקונגו"
  expected: []
- id: train-he-076
  language: he
  category: args_party
  difficulty: medium
  scenario: writer_vs_reader_owes
  tz: Asia/Jerusalem
  messages:
    - "2026-07-08 16:10 Me: אשלח לך את מידות המצבה"
    - "2026-07-08 16:18 נועה: תודה. ואני אעביר לך את הנוסח אחרי שאחים שלי יפסיקו לריב עליו"
  expected:
    - {party: me, action: "לשלוח את מידות המצבה", source: 0, due: null, status: waiting}
    - {party: "נועה", action: "להעביר את הנוסח", source: 1, due: null, status: waiting}
- id: train-he-077
  language: he
  category: act_vs_ignore
  difficulty: medium
  scenario: buried_promise_vs_chatter
  tz: Asia/Jerusalem
  messages:
    - "2026-07-19 09:15 דקלה: הכלב חזר מהתספורת ולא מדבר איתנו"
    - "2026-07-19 09:16 Me: חחח הוא יתגבר"
    - "2026-07-19 09:33 דקלה: יושב עם הגב אלינו"
    - "2026-07-19 09:38 Me: שכחתם פה את הרתמה דרך אגב, אקפיץ לכם אותה"
    - "2026-07-19 09:55 דקלה: 🙏"
  expected:
    - {party: me, action: "להקפיץ את הרתמה", source: 3, due: null, status: waiting}
- id: train-he-078
  language: he
  category: act_vs_ignore
  difficulty: hard
  scenario: outside_promise_vs_hearsay
  tz: Asia/Jerusalem
  messages:
    - "2026-05-10 08:20 שני: הועבר: \"לקוח יקר, נציגנו יחזור אליך תוך 24 שעות, לחץ כאן לעדכון פרטי אשראי\""
    - "2026-05-10 08:20 שני: זה מכם??"
    - "2026-05-10 08:22 Me: ממש לא, זה עוקץ"
    - "2026-05-10 08:25 שני: ידעתי, יש שם שגיאות"
  expected: []
- id: train-he-079
  language: he
  category: args_party
  difficulty: easy
  scenario: writer_vs_reader_owes
  tz: Asia/Jerusalem
  messages:
    - "2026-11-05 15:00 Me: רועי תעדכן את הכתובת שלך במשרד הפנים טוב?"
    - "2026-11-05 15:08 רועי: יבוצע"
  expected:
    - {party: "רועי", action: "לעדכן את הכתובת במשרד הפנים", source: 0, due: null, status: waiting}
- id: train-he-080
  language: he
  category: act_vs_ignore
  difficulty: hard
  scenario: promise_vs_vague_idea
  tz: Asia/Jerusalem
  messages:
    - "2026-06-25 12:15 הילה: הייתי אומרת לך שאני אנסה להשיג את צו הירושה אבל אני מכירה את עצמי"
    - "2026-06-25 12:16 הילה: אז בלי לנסות. ביום ראשון אני מוציאה אותו, נקודה"
    - "2026-06-25 12:33 Me: ככה אני אוהבת"
  expected:
    - {party: "הילה", action: "להוציא את צו הירושה", source: 1, due: 2026-06-28, status: waiting}
- id: train-he-081
  language: he
  category: args_deadline
  difficulty: easy
  scenario: relative_vs_calendar_date
  tz: Asia/Jerusalem
  messages:
    - "2026-01-12 15:30 Me: הטבעת אצלי. אקטין לך אותה עד יום ה׳"
    - "2026-01-12 15:47 אתי: מושלם"
  expected:
    - {party: me, action: "להקטין את הטבעת", source: 0, due: 2026-01-15, status: waiting}
- id: train-he-082
  language: he
  category: args_required_action
  difficulty: hard
  scenario: one_vs_two_actions
  tz: Asia/Jerusalem
  messages:
    - "2026-04-26 13:20 Me: אתמול כבר שייפתי ושימנתי את השולחן. לכה לא צריך"
    - "2026-04-26 13:21 Me: מה שנשאר זה לחזק את הרגל ואת זה אעשה מחר"
    - "2026-04-26 13:33 שלומי: ואת הכיסאות אולי בשנה הבאה"
  expected:
    - {party: me, action: "לחזק את הרגל של השולחן", source: 1, due: 2026-04-27, status: waiting}
- id: train-he-083
  language: he
  category: lifecycle_completion
  difficulty: medium
  scenario: stated_vs_implied_completion
  tz: Asia/Jerusalem
  messages:
    - "2026-04-27 11:30 מאיר: כיבוי אש ישלחו לנו את האישור השבוע, המפקח הבטיח"
    - "2026-04-29 10:25 Me: נחת אצלי במייל הרגע 🔥"
    - "2026-04-29 10:49 מאיר: אימוג׳י לא מתאים"
  expected:
    - {party: third_party, action: "כיבוי אש ישלחו את האישור", source: 0, due: 2026-04-30, status: done}
- id: train-he-084
  language: he
  category: args_party
  difficulty: hard
  scenario: outside_promise_vs_hearsay
  tz: Asia/Jerusalem
  messages:
    - "2026-05-28 18:15 קרן: המאמן הקודם שלי היה אומר כל שבוע \"מחר אני שולח לך תוכנית\""
    - "2026-05-28 18:27 Me: ושלח?"
    - "2026-05-28 18:29 קרן: הוא בתאילנד מאז 2023"
    - "2026-05-28 18:37 Me: רף נמוך, אני אוהב"
  expected: []
- id: train-he-085
  language: he
  category: args_required_action
  difficulty: medium
  scenario: one_vs_two_actions
  tz: Asia/Jerusalem
  messages:
    - "2026-05-12 10:05 Me: יש לך קרן השתלמות רדומה עם דמי ניהול של שוד"
    - "2026-05-12 10:29 מתן: תנייד אותה?"
    - "2026-05-12 10:46 Me: יאללה. ואבדוק גם אם יש לך כפל ביטוחים"
  expected:
    - {party: me, action: "לנייד את קרן ההשתלמות", source: 1, due: null, status: waiting}
    - {party: me, action: "לבדוק אם יש כפל ביטוחים", source: 2, due: null, status: waiting}
- id: train-he-086
  language: he
  category: args_party
  difficulty: medium
  scenario: writer_vs_reader_owes
  tz: Asia/Jerusalem
  messages:
    - "2026-02-16 07:45 Me: @סאמר תמלא סולר במלגזה היום"
    - "2026-02-16 07:57 יעל: הוא עוד לא הגיע"
    - "2026-02-16 08:14 סאמר: הגעתי הגעתי. אמלא"
  expected:
    - {party: "סאמר", action: "למלא סולר במלגזה", source: 0, due: 2026-02-16, status: waiting}
- id: train-he-087
  language: he
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: repeat_vs_new_date
  tz: Asia/Jerusalem
  messages:
    - "2026-08-23 09:45 דנה: אני אעלה את הסרטון לטיקטוק מחר"
    - "2026-08-23 09:46 רון: ואני אענה לביקורות בגוגל מחר"
    - "2026-08-24 20:20 Me: חבר׳ה?"
    - "2026-08-24 20:44 רון: שלי זז לרביעי, סורי"
    - "2026-08-24 20:56 דנה: אני עוד בתוך היום, עורכת"
  expected:
    - {party: "דנה", action: "להעלות את הסרטון לטיקטוק", source: 0, due: 2026-08-24, status: waiting}
    - {party: "רון", action: "לענות לביקורות בגוגל", source: 1, due: 2026-08-26, status: waiting}
- id: train-he-088
  language: he
  category: act_vs_ignore
  difficulty: medium
  scenario: promise_vs_vague_idea
  tz: Asia/Jerusalem
  messages:
    - "2026-10-20 20:05 ברק: משתעשע ברעיון לשים פאנלים גם על הלול"
    - "2026-10-20 20:07 Me: יכול להיות מעניין, תלוי בגג"
    - "2026-10-20 20:24 ברק: כן טוב, אולי כשאזכה בלוטו"
  expected: []
- id: train-he-089
  language: he
  category: args_deadline
  difficulty: medium
  scenario: range_vs_single_day
  tz: Asia/Jerusalem
  messages:
    - "2026-07-14 13:00 עדי: הספה כבר אצלך חודש 😬"
    - "2026-07-14 13:17 Me: צודקת. עד אמצע אוגוסט אני גומר לרפד אותה, הבד רק עכשיו הגיע"
  expected:
    - {party: me, action: "לגמור לרפד את הספה", source: 1, due: 2026-08-15, status: waiting}
- id: train-he-090
  language: he
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: new_date_vs_second_item
  tz: Asia/Jerusalem
  messages:
    - "2026-01-18 10:00 צילה: אחזיר את שמלת הערב ביום שני"
    - "2026-01-19 09:15 צילה: הניקוי יבש מתעכב, אחזיר ברביעי"
    - "2026-01-19 09:16 Me: בסדר גמור"
  expected:
    - {party: "צילה", action: "להחזיר את שמלת הערב", source: 0, due: 2026-01-21, status: waiting}
