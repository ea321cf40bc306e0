- text: "Remind me what's in the renewal reminder template"
  category: get_template_details
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "get_template_details", "arguments": {"template_name": "renewal_reminder"}}]
- text: "tag Jovana online and set up a Zoom account for her"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "remind all students with overdue commitments"
  category: nudge_commitments
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "nudge_commitments", "targets": ["+38970000104", "+38970000114", "+38970000130"]}]
- text: "give the waitlist contacts to Slobodan"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "who's doing German at B2?"
  category: search_contacts
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+38970000101", "+38970000119", "+38970000129"]}]
- text: "new ticket - front door lock is jammed, priority high"
  category: create_ticket
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "create_ticket", "arguments": {"priority": "high"}}]
- text: "Aleksandar needs the welcome_aboard template, send it"
  category: send_template_message
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+38970000135"], "arguments": {"template_name": "welcome_aboard"}}]
- text: "Reply to Blerim Mockaj with: We will call you as soon as a seat opens."
  category: send_session_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_session_message", "targets": ["+38970000131"]}]
- text: "late payers go to the finance team"
  category: assign_team
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "assign_team", "targets": ["+38970000104", "+38970000110", "+38970000117", "+38970000119", "+38970000126"], "arguments": {"team_name": "Finance"}}]
- text: "Assign corporate students to the Marketing team."
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "bump the evening group German students at A2 up to level B1"
  category: update_contact_attributes
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+38970000104", "+38970000122", "+38970000132"], "arguments": {"attributes": {"level": "B1"}}}]
- text: "escalate Filip to student support"
  category: assign_team
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "assign_team", "targets": ["+38970000114"], "arguments": {"team_name": "Student Support"}}]
- text: "Broadcast feedback_request to anybody with either the corporate or the online tag."
  category: send_template_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+38970000101", "+38970000102", "+38970000106", "+38970000109", "+38970000110", "+38970000111", "+38970000112", "+38970000116", "+38970000117", "+38970000120", "+38970000123", "+38970000125", "+38970000127", "+38970000132", "+38970000133"], "arguments": {"template_name": "feedback_request"}}]
- text: "preview summer_offer"
  category: get_template_details
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "get_template_details", "arguments": {"template_name": "summer_offer"}}]
- text: "assign Monika to someone"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "tag Teuta, Kiril and Angela as alumni"
  category: add_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+38970000107", "+38970000133", "+38970000128"], "arguments": {"tag": "alumni"}}]
- text: "who is 070 000 127"
  category: get_contact_info
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "get_contact_info", "targets": ["+38970000127"]}]
- text: "Assign trial or waitlist contacts in Skopje to Admissions"
  category: assign_team
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "assign_team", "targets": ["+38970000105", "+38970000115", "+38970000125", "+38970000135"], "arguments": {"team_name": "Admissions"}}]
- text: "Please file a low-priority ticket to replace the whiteboard markers."
  category: create_ticket
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "create_ticket", "arguments": {"priority": "low"}}]
- text: "set Marko's level to C1"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "I need a list of corporate students whose employer isn't Demobank"
  category: search_contacts
  difficulty: medium
  scenario: with_vs_without_exception
  steps: [{"tool": "search_contacts", "targets": ["+38970000106", "+38970000112", "+38970000123", "+38970000127", "+38970000132"]}]
- text: "Put Tamara and Bojan under the Admissions team"
  category: assign_team
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "assign_team", "targets": ["+38970000124", "+38970000108"], "arguments": {"team_name": "Admissions"}}]
- text: "Show me the waitlist."
  category: search_contacts
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+38970000108", "+38970000115", "+38970000125", "+38970000131"]}]
- text: "Send tuition_notice to the late payers and add a 10% fee to their invoices"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Add a tag to Darko"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "tag Ohrid contacts lakeside and also send them the summer offer template"
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+38970000108", "+38970000116", "+38970000120", "+38970000124", "+38970000132", "+38970000133"], "arguments": {"tag": "lakeside"}}, {"tool": "send_template_message", "targets": ["+38970000108", "+38970000116", "+38970000120", "+38970000124", "+38970000132", "+38970000133"], "arguments": {"template_name": "summer_offer"}}]
- text: "hey, can the evening group people taking Italian get the feedback request template? thx"
  category: send_template_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+38970000118", "+38970000130"], "arguments": {"template_name": "feedback_request"}}]
- text: "create a new template called easter_break"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "viktor joined the evening group, tag him accordingly"
  category: add_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+38970000121"], "arguments": {"tag": "evening group"}}]
- text: "Send exam_dates to exam-prep students who are over 18"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "C1 English students all need the exam-prep tag"
  category: add_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+38970000107", "+38970000112", "+38970000128"], "arguments": {"tag": "exam-prep"}}]
- text: "reschedule Sara's private lesson to Saturday at 10"
  category: move_booking
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "move_booking", "targets": ["+38970000113"]}]
- text: "Could Irena take Vjosa Dummaj's conversation?"
  category: assign_operator
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "assign_operator", "targets": ["+38970000136"], "arguments": {"operator_email": "irena@example.com"}}]
- text: "set Liridon's level to A2 and send him welcome aboard"
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+38970000115"], "arguments": {"attributes": {"level": "A2"}}}, {"tool": "send_template_message", "targets": ["+38970000115"], "arguments": {"template_name": "welcome_aboard"}}]
- text: "close commitment 5"
  category: close_commitment
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "close_commitment"}]
- text: "please drop late_payer from all late payers except Arben Shembulli and Emre"
  category: remove_contact_tag
  difficulty: medium
  scenario: with_vs_without_exception
  steps: [{"tool": "remove_contact_tag", "targets": ["+38970000110", "+38970000117", "+38970000126"], "arguments": {"tag": "late_payer"}}]
- text: "remove the trial tag from Gordana Unknownova"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "send those people the feedback_request"
  before: ["who studies French?"]
  category: send_template_message
  difficulty: hard
  scenario: follow_up
  steps: [{"tool": "send_template_message", "targets": ["+38970000105", "+38970000113", "+38970000120", "+38970000125", "+38970000134"], "arguments": {"template_name": "feedback_request"}}]
- text: "delete tag online from marko primerovski"
  category: remove_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "remove_contact_tag", "targets": ["+38970000101"], "arguments": {"tag": "online"}}]
- text: "assign Natasha to zoran@example.com"
  category: assign_operator
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "assign_operator", "targets": ["+38970000132"], "arguments": {"operator_email": "zoran@example.com"}}]
- text: "what's booked for thursday"
  category: list_bookings
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "list_bookings"}]
- text: "send summer_offer to all contacts with the teenagers tag"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "graduation_invite template to the alumni pls"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "tag them alumni"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "send feedback_request to whichever of them are managers"
  before: ["show corporate students"]
  category: decline
  difficulty: hard
  scenario: follow_up
  steps: []
- text: "mark the projector ticket as solved"
  category: resolve_ticket
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "resolve_ticket", "arguments": {"ticket_id": 1}}]
- text: "write to Elena: your certificate is ready at the front desk"
  category: send_session_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_session_message", "targets": ["+38970000103"]}]
- text: "When is Petar's mock exam?"
  category: list_bookings
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "list_bookings"}]
- text: "Take the waitlist tag off the waitlist people in Skopje and send them welcome_aboard"
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "remove_contact_tag", "targets": ["+38970000115", "+38970000125"], "arguments": {"tag": "waitlist"}}, {"tool": "send_template_message", "targets": ["+38970000115", "+38970000125"], "arguments": {"template_name": "welcome_aboard"}}]
- text: "Tetovo students: remove tag evening group"
  category: remove_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "remove_contact_tag", "targets": ["+38970000104", "+38970000107", "+38970000111", "+38970000122", "+38970000127", "+38970000131", "+38970000136"], "arguments": {"tag": "evening group"}}]
- text: "Let Stefan know that Thursday's class is in room 4"
  category: send_session_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_session_message", "targets": ["+38970000106"]}]
- text: "Merge the two Marko contacts into one"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "now tag them online too"
  before: ["find exam-prep students in Bitola"]
  category: add_contact_tag
  difficulty: hard
  scenario: follow_up
  steps: [{"tool": "add_contact_tag", "targets": ["+38970000123", "+38970000128"], "arguments": {"tag": "online"}}]
- text: "Nikola is no longer a late_payer, remove the tag"
  category: remove_contact_tag
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "remove_contact_tag", "targets": ["+38970000110"], "arguments": {"tag": "late_payer"}}]
- text: "Get all scholarship students not in Tetovo, tag them review_2027 and move them to Student Support."
  category: two_steps
  difficulty: hard
  scenario: with_vs_without_exception
  steps: [{"tool": "add_contact_tag", "targets": ["+38970000114", "+38970000126", "+38970000133"], "arguments": {"tag": "review_2027"}}, {"tool": "assign_team", "targets": ["+38970000114", "+38970000126", "+38970000133"], "arguments": {"team_name": "Student Support"}}]
- text: "Close ticket no. 4, the plumber bled the radiators"
  category: resolve_ticket
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "resolve_ticket", "arguments": {"ticket_id": 4}}]
- text: "#2 is fixed, resolve the ticket"
  category: resolve_ticket
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "resolve_ticket", "arguments": {"ticket_id": 2}}]
- text: "count the online students in ohrid or bitola"
  category: search_contacts
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+38970000110", "+38970000116", "+38970000120", "+38970000133"]}]
- text: "details for Marko Testovski"
  category: get_contact_info
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "get_contact_info", "targets": ["+38970000102"]}]
- text: "print certificates for the C1 students"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Ivana Mostrova's level should be A2"
  category: update_contact_attributes
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+38970000105"], "arguments": {"attributes": {"level": "A2"}}}]
- text: "Assign them to Mila, but not Goran"
  before: ["List all alumni"]
  category: assign_operator
  difficulty: hard
  scenario: follow_up
  steps: [{"tool": "assign_operator", "targets": ["+38970000103", "+38970000120", "+38970000129", "+38970000136"], "arguments": {"operator_email": "mila@example.com"}}]
- text: "Give Filip a nudge about the transcript he owes us"
  category: nudge_commitments
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "nudge_commitments", "targets": ["+38970000114"]}]
- text: "For +38970000116 set city to Skopje and employer to Demobank."
  category: update_contact_attributes
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+38970000116"], "arguments": {"attributes": {"city": "Skopje", "employer": "Demobank"}}}]
- text: "change employer to Newbank wherever it's Demobank"
  category: update_contact_attributes
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+38970000102", "+38970000109", "+38970000117", "+38970000129"], "arguments": {"attributes": {"employer": "Newbank"}}}]
- text: "sned welcome aboard to trial students other than Liridon"
  category: send_template_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+38970000105", "+38970000111", "+38970000124", "+38970000135"], "arguments": {"template_name": "welcome_aboard"}}]
- text: "For contacts tagged trial that have no level, set level to A1"
  category: update_contact_attributes
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+38970000105", "+38970000111", "+38970000115"], "arguments": {"attributes": {"level": "A1"}}}]
- text: "Tell me about Biljana Lazhnova, please."
  category: get_contact_info
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "get_contact_info", "targets": ["+38970000126"]}]
- text: "Send feedback_request to everyone who had a booking in February"
  category: send_template_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+38970000117", "+38970000124"], "arguments": {"template_name": "feedback_request"}}]
- text: "Mark everyone who works at Mockhotel as corporate."
  category: add_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+38970000116", "+38970000120", "+38970000132"], "arguments": {"tag": "corporate"}}]
- text: "tag students who missed more than three classes as at_risk"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "What level is Jovana at?"
  category: get_contact_info
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "get_contact_info", "targets": ["+38970000118"]}]
- text: "stick a \"campus\" tag on Skopje contacts without the online tag"
  category: add_contact_tag
  difficulty: medium
  scenario: with_vs_without_exception
  steps: [{"tool": "add_contact_tag", "targets": ["+38970000103", "+38970000105", "+38970000109", "+38970000112", "+38970000113", "+38970000115", "+38970000117", "+38970000119", "+38970000121", "+38970000126", "+38970000130", "+38970000135"], "arguments": {"tag": "campus"}}]
- text: "change his city to Ohrid"
  before: ["Show Igor's profile"]
  category: update_contact_attributes
  difficulty: hard
  scenario: follow_up
  steps: [{"tool": "update_contact_attributes", "targets": ["+38970000129"], "arguments": {"attributes": {"city": "Ohrid"}}}]
- text: "serach contacts where level is empty"
  category: search_contacts
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+38970000105", "+38970000111", "+38970000115"]}]
- text: "klaus is off friday, block his calendar"
  category: block_time_off
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "block_time_off"}]
- text: "close the ticket"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "send renewal_reminder to the good students"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Please put Katerina down for a private lesson with Drita on 12 March at 11am."
  category: create_booking
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "create_booking", "targets": ["+38970000116"]}]
- text: "What are we waiting on from Angela?"
  category: list_commitments
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "list_commitments"}]
- text: "Please message Marko that class is cancelled"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "No need to tag Viktor as late_payer"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "book marko a private lesson on friday at 12 with Vesna"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "schedule a placement test for Liridon tomorrow 14:00 with Klaus"
  category: create_booking
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "create_booking", "targets": ["+38970000115"]}]
- text: "reassign french + italian students to irena"
  category: assign_operator
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "assign_operator", "targets": ["+38970000103", "+38970000105", "+38970000110", "+38970000113", "+38970000118", "+38970000120", "+38970000124", "+38970000125", "+38970000130", "+38970000134", "+38970000136"], "arguments": {"operator_email": "irena@example.com"}}]
- text: "tag every A1 or A2 student as beginner"
  category: add_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+38970000104", "+38970000108", "+38970000110", "+38970000116", "+38970000118", "+38970000121", "+38970000122", "+38970000124", "+38970000125", "+38970000130", "+38970000131", "+38970000132", "+38970000135"], "arguments": {"tag": "beginner"}}]
- text: "list open commitments"
  category: list_commitments
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "list_commitments"}]
- text: "never send tuition_notice to the scholarship students"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "templates?"
  category: list_templates
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "list_templates"}]
- text: "send her the summer offer"
  before: ["pull up Simona Samplova"]
  category: send_template_message
  difficulty: hard
  scenario: follow_up
  steps: [{"tool": "send_template_message", "targets": ["+38970000120"], "arguments": {"template_name": "summer_offer"}}]
- text: "everyone who failed the last test should be set to level A1"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "corporate students doing English: send renewal reminder, then assign to Zoran"
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+38970000102", "+38970000106", "+38970000112", "+38970000117", "+38970000123"], "arguments": {"template_name": "renewal_reminder"}}, {"tool": "assign_operator", "targets": ["+38970000102", "+38970000106", "+38970000112", "+38970000117", "+38970000123"], "arguments": {"operator_email": "zoran@example.com"}}]
- text: "Find alumni living in Skopje or Bitola and send them summer_offer"
  category: send_template_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+38970000103", "+38970000112", "+38970000129"], "arguments": {"template_name": "summer_offer"}}]
- text: "fire off tuition_notice to +38970000117"
  category: send_template_message
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+38970000117"], "arguments": {"template_name": "tuition_notice"}}]
- text: "Which message templates can I send?"
  category: list_templates
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "list_templates"}]
- text: "send renewal_reminder to employer=Samplesoft"
  category: send_template_message
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+38970000106", "+38970000112", "+38970000123", "+38970000127"], "arguments": {"template_name": "renewal_reminder"}}]
- text: "any scholarship holders who are also tagged late_payer?"
  category: search_contacts
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+38970000126"]}]
- text: "Have Fatos look after everyone from Tetovo who's not tagged alumni"
  category: assign_operator
  difficulty: medium
  scenario: with_vs_without_exception
  steps: [{"tool": "assign_operator", "targets": ["+38970000104", "+38970000107", "+38970000111", "+38970000122", "+38970000127", "+38970000131"], "arguments": {"operator_email": "fatos@example.com"}}]
- text: "create tiket: listening CDs missing from room 3"
  category: create_ticket
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "create_ticket"}]
- text: "Kindly send the tuition notice to our late payers, with the exception of those on scholarship."
  category: send_template_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+38970000104", "+38970000110", "+38970000117", "+38970000119"], "arguments": {"template_name": "tuition_notice"}}]
- text: "I promised Sanja I'd send her the syllabus by Thursday, please track that"
  category: add_commitment
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "add_commitment"}]
- text: "switch darko's course to Italian"
  category: update_contact_attributes
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+38970000125"], "arguments": {"attributes": {"course": "Italian"}}}]
- text: "To B2 and C1 students who aren't alumni, send exam_dates"
  category: send_template_message
  difficulty: medium
  scenario: with_vs_without_exception
  steps: [{"tool": "send_template_message", "targets": ["+38970000101", "+38970000106", "+38970000107", "+38970000113", "+38970000119", "+38970000123", "+38970000128", "+38970000133"], "arguments": {"template_name": "exam_dates"}}]
- text: "Swap Besa's trial tag for exam-prep: remove trial, add exam-prep"
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "remove_contact_tag", "targets": ["+38970000111"], "arguments": {"tag": "trial"}}, {"tool": "add_contact_tag", "targets": ["+38970000111"], "arguments": {"tag": "exam-prep"}}]
- text: "blast the summer offer to everyone but the late payers"
  category: send_template_message
  difficulty: medium
  scenario: with_vs_without_exception
  steps: [{"tool": "send_template_message", "targets": ["+38970000101", "+38970000102", "+38970000103", "+38970000105", "+38970000106", "+38970000107", "+38970000108", "+38970000109", "+38970000111", "+38970000112", "+38970000113", "+38970000114", "+38970000115", "+38970000116", "+38970000118", "+38970000120", "+38970000121", "+38970000122", "+38970000123", "+38970000124", "+38970000125", "+38970000127", "+38970000128", "+38970000129", "+38970000130", "+38970000131", "+38970000132", "+38970000133", "+38970000134", "+38970000135", "+38970000136"], "arguments": {"template_name": "summer_offer"}}]
- text: "exam_dates to all exam-prep students pls"
  category: send_template_message
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+38970000101", "+38970000107", "+38970000113", "+38970000119", "+38970000123", "+38970000128", "+38970000133"], "arguments": {"template_name": "exam_dates"}}]
- text: "Call off Emre's lesson tomorrow"
  category: cancel_booking
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "cancel_booking", "targets": ["+38970000119"]}]
- text: "msg Albana \"no homework this week, enjoy\""
  category: send_session_message
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "send_session_message", "targets": ["+38970000122"]}]
- text: "clear the waitlist tag from everybody on the German course"
  category: remove_contact_tag
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "remove_contact_tag", "targets": ["+38970000101", "+38970000104", "+38970000108", "+38970000109", "+38970000114", "+38970000115", "+38970000119", "+38970000122", "+38970000127", "+38970000129", "+38970000132", "+38970000133"], "arguments": {"tag": "waitlist"}}]
- text: "Give Sanja Exampleska the scholarship tag"
  category: add_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+38970000134"], "arguments": {"tag": "scholarship"}}]
