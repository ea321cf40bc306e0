- text: "dont send renewal_reminder to corporate"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "cancel all Jake's sessions tomorrow"
  category: cancel_booking
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "cancel_booking", "targets": ["+447700900105", "+447700900108"]}]
- text: "ticket for the vending machine eating coins, medium"
  category: create_ticket
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "create_ticket", "arguments": {"priority": "medium"}}]
- text: "grab annual plan members in Leeds, send em renewal_reminder"
  category: send_template_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+447700900128"], "arguments": {"template_name": "renewal_reminder"}}]
- text: "welcome to Liam, Chloe and Darren"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "missed payment to everyone in arrears bar Sarah"
  category: send_template_message
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+447700900107", "+447700900109", "+447700900110", "+447700900114", "+447700900117", "+447700900118", "+447700900124", "+447700900125", "+447700900130", "+447700900135", "+447700900136"], "arguments": {"template_name": "missed_payment"}}]
- text: "whats booked tmrw"
  category: list_bookings
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "list_bookings"}]
- text: "missed_payment to everyone in arrears bar Trevor"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "give Dean some of the trials"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "need a list of pt clients not tagged corporate"
  category: search_contacts
  difficulty: medium
  scenario: with_vs_without_exception
  steps: [{"tool": "search_contacts", "targets": ["+447700900108", "+447700900112", "+447700900116", "+447700900118", "+447700900121", "+447700900123", "+447700900124", "+447700900132", "+447700900134"]}]
- text: "what have i promised people"
  category: list_commitments
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "list_commitments"}]
- text: "send them refer_a_friend"
  before: ["show pt clients"]
  category: send_template_message
  difficulty: hard
  scenario: follow_up
  steps: [{"tool": "send_template_message", "targets": ["+447700900105", "+447700900108", "+447700900112", "+447700900116", "+447700900118", "+447700900121", "+447700900123", "+447700900124", "+447700900132", "+447700900134"], "arguments": {"template_name": "refer_a_friend"}}]
- text: "split it, half the lapsed lot get win_back"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "send renewal_reminder to annual members expiring this month"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "msg josh: spin starts at 7 tonight"
  category: send_session_message
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "send_session_message", "targets": ["+447700900121"]}]
- text: "pull up tom sampleton"
  category: get_contact_info
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "get_contact_info", "targets": ["+447700900102"]}]
- text: "mark Tom Testwood as lapsed"
  category: add_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+447700900101"], "arguments": {"tag": "lapsed"}}]
- text: "tag corporate as invoiced apart from Priya"
  category: add_contact_tag
  difficulty: easy
  scenario: with_vs_without_exception
  steps: [{"tool": "add_contact_tag", "targets": ["+447700900102", "+447700900114", "+447700900128", "+447700900131", "+447700900133"], "arguments": {"tag": "invoiced"}}]
- text: "how many on annual plan"
  category: search_contacts
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+447700900104", "+447700900105", "+447700900109", "+447700900110", "+447700900111", "+447700900114", "+447700900115", "+447700900124", "+447700900126", "+447700900127", "+447700900128", "+447700900132", "+447700900134"]}]
- text: "note Becky will pay the joining fee by fri"
  category: add_commitment
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "add_commitment"}]
- text: "tag all york members north"
  category: add_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+447700900104", "+447700900111"], "arguments": {"tag": "north"}}]
- text: "blast class_timetable to bradford and wakefield asap"
  category: send_template_message
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+447700900101", "+447700900105", "+447700900107", "+447700900109", "+447700900110", "+447700900114", "+447700900117", "+447700900121", "+447700900122", "+447700900124", "+447700900125", "+447700900127", "+447700900134"], "arguments": {"template_name": "class_timetable"}}]
- text: "Megan Mockridge details"
  category: get_contact_info
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "get_contact_info", "targets": ["+447700900108"]}]
- text: "whats win_back say"
  category: get_template_details
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "get_template_details", "arguments": {"template_name": "win_back"}}]
- text: "clear arrears tag for corporate members"
  category: remove_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "remove_contact_tag", "targets": ["+447700900102", "+447700900105", "+447700900114", "+447700900128", "+447700900131", "+447700900133"], "arguments": {"tag": "arrears"}}]
- text: "set Kwame locker yes and goal strength"
  category: update_contact_attributes
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+447700900119"], "arguments": {"attributes": {"locker": "yes", "goal": "strength"}}}]
- text: "set plan to flexi for all students"
  category: update_contact_attributes
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+447700900103", "+447700900108", "+447700900111", "+447700900113", "+447700900116", "+447700900119", "+447700900120", "+447700900121", "+447700900124", "+447700900128", "+447700900132", "+447700900136"], "arguments": {"attributes": {"plan": "flexi"}}}]
- text: "strip early-bird off all lapsed members"
  category: remove_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "remove_contact_tag", "targets": ["+447700900102", "+447700900107", "+447700900115", "+447700900120", "+447700900123", "+447700900125", "+447700900129", "+447700900130", "+447700900134", "+447700900135"], "arguments": {"tag": "early-bird"}}]
- text: "log a ticket rower 3 screen dead"
  category: create_ticket
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "create_ticket"}]
- text: "send missed_payment to arrears, not the ones Colin spoke to at the desk"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "what plan is Zara on"
  category: get_contact_info
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "get_contact_info", "targets": ["+447700900110"]}]
- text: "mark the showers ticket resolved"
  category: resolve_ticket
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "resolve_ticket", "arguments": {"ticket_id": 2}}]
- text: "has win_back gone to the lapsed lot yet"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "tag students and seniors as concession"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "send class timetable to spin class women only"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "send lapsed members win_back then hand them to Aisha"
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+447700900102", "+447700900107", "+447700900115", "+447700900120", "+447700900123", "+447700900125", "+447700900129", "+447700900130", "+447700900134", "+447700900135"], "arguments": {"template_name": "win_back"}}, {"tool": "assign_operator", "targets": ["+447700900102", "+447700900107", "+447700900115", "+447700900120", "+447700900123", "+447700900125", "+447700900129", "+447700900130", "+447700900134", "+447700900135"], "arguments": {"operator_email": "aisha@example.com"}}]
- text: "resolve #1"
  category: resolve_ticket
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "resolve_ticket", "arguments": {"ticket_id": 1}}]
- text: "lapsed members: set locker to no"
  category: update_contact_attributes
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+447700900102", "+447700900107", "+447700900115", "+447700900120", "+447700900123", "+447700900125", "+447700900129", "+447700900130", "+447700900134", "+447700900135"], "arguments": {"attributes": {"locker": "no"}}}]
- text: "class_timetable to leeds, york and harrogate"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "missed_payment to arrears & tag them chased"
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+447700900103", "+447700900107", "+447700900109", "+447700900110", "+447700900114", "+447700900117", "+447700900118", "+447700900124", "+447700900125", "+447700900130", "+447700900135", "+447700900136"], "arguments": {"template_name": "missed_payment"}}, {"tool": "add_contact_tag", "targets": ["+447700900103", "+447700900107", "+447700900109", "+447700900110", "+447700900114", "+447700900117", "+447700900118", "+447700900124", "+447700900125", "+447700900130", "+447700900135", "+447700900136"], "arguments": {"tag": "chased"}}]
- text: "put raj with the accounts team"
  category: assign_team
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "assign_team", "targets": ["+447700900131"], "arguments": {"team_name": "Accounts"}}]
- text: "Gemma's chat to Colin"
  category: assign_operator
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "assign_operator", "targets": ["+447700900128"], "arguments": {"operator_email": "colin@example.com"}}]
- text: "add tag upsell to trial members in leeds or bradford"
  category: add_contact_tag
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+447700900101", "+447700900106", "+447700900117", "+447700900122", "+447700900129"], "arguments": {"tag": "upsell"}}]
- text: "when did we last send missed_payment to arrears"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "freya, lucy and ben - tag spin class"
  category: add_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+447700900112", "+447700900114", "+447700900115"], "arguments": {"tag": "spin class"}}]
- text: "text Erin \"your fob is at reception\""
  category: send_session_message
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "send_session_message", "targets": ["+447700900120"]}]
- text: "chase everyone with an overdue commitment to us"
  category: nudge_commitments
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "nudge_commitments", "targets": ["+447700900103", "+447700900121"]}]
- text: "set locker to yes for most of the annual members"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "take arrears off Sarah"
  category: remove_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "remove_contact_tag", "targets": ["+447700900103"], "arguments": {"tag": "arrears"}}]
- text: "block out rob 9 march all day"
  category: block_time_off
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "block_time_off"}]
- text: "drop the trial tag from everyone on monthly"
  category: remove_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "remove_contact_tag", "targets": ["+447700900102", "+447700900106", "+447700900112", "+447700900113", "+447700900117", "+447700900118", "+447700900119", "+447700900120", "+447700900122", "+447700900123", "+447700900125", "+447700900129", "+447700900131", "+447700900133", "+447700900135", "+447700900136"], "arguments": {"tag": "trial"}}]
- text: "Liam: remove trial tag, set plan to annual"
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "remove_contact_tag", "targets": ["+447700900104"], "arguments": {"tag": "trial"}}, {"tool": "update_contact_attributes", "targets": ["+447700900104"], "arguments": {"attributes": {"plan": "annual"}}}]
- text: "welcome template to all trials pls"
  category: send_template_message
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+447700900101", "+447700900104", "+447700900106", "+447700900110", "+447700900117", "+447700900122", "+447700900126", "+447700900129"], "arguments": {"template_name": "welcome"}}]
- text: "goal = weight loss, tag them bootcamp"
  category: add_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+447700900107", "+447700900112", "+447700900115", "+447700900116", "+447700900124", "+447700900127"], "arguments": {"tag": "bootcamp"}}]
- text: "untag owen lapsed"
  category: remove_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "remove_contact_tag", "targets": ["+447700900107"], "arguments": {"tag": "lapsed"}}]
- text: "send refer_a_friend to the 5 fittest early birds"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "class timetable out to spin class or early-bird, either tag"
  category: send_template_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+447700900101", "+447700900104", "+447700900106", "+447700900110", "+447700900111", "+447700900112", "+447700900114", "+447700900115", "+447700900122", "+447700900123", "+447700900125", "+447700900126", "+447700900127", "+447700900128", "+447700900129", "+447700900130", "+447700900131", "+447700900133", "+447700900136"], "arguments": {"template_name": "class_timetable"}}]
- text: "quick, show early birds w/ goal strength"
  category: search_contacts
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+447700900104", "+447700900128"]}]
- text: "tag Callum pt_client"
  category: add_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+447700900111"], "arguments": {"tag": "pt_client"}}]
- text: "assign them to kelly"
  before: ["list students on monthly plan"]
  category: assign_operator
  difficulty: hard
  scenario: follow_up
  steps: [{"tool": "assign_operator", "targets": ["+447700900113", "+447700900119", "+447700900120", "+447700900136"], "arguments": {"operator_email": "kelly@example.com"}}]
- text: "high priority ticket: fire door jammed"
  category: create_ticket
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "create_ticket", "arguments": {"priority": "high"}}]
- text: "let Amelia know we found her water bottle"
  category: send_session_message
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "send_session_message", "targets": ["+447700900122"]}]
- text: "take tom off trial"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "get poppy in for a massage with rob friday 2pm"
  category: create_booking
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "create_booking", "targets": ["+447700900134"]}]
- text: "whos 07700 900109"
  category: get_contact_info
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "get_contact_info", "targets": ["+447700900109"]}]
- text: "what templates have we got"
  category: list_templates
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "list_templates"}]
- text: "tag leeds members who drive in as parking"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "nina's bookings this week"
  category: list_bookings
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "list_bookings"}]
- text: "add student tag 07700900116"
  category: add_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+447700900116"], "arguments": {"tag": "student"}}]
- text: "win_back to lapsed members who moved to another gym"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "refer_a_friend to monthly and platinum plan members"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "send Ethan win_back + tag him contacted"
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+447700900127"], "arguments": {"template_name": "win_back"}}, {"tool": "add_contact_tag", "targets": ["+447700900127"], "arguments": {"tag": "contacted"}}]
- text: "give Dean the leeds trials"
  category: assign_operator
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "assign_operator", "targets": ["+447700900106", "+447700900129"], "arguments": {"operator_email": "dean@example.com"}}]
- text: "raise ticket low prio - repaint changing room"
  category: create_ticket
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "create_ticket", "arguments": {"priority": "low"}}]
- text: "book Adam induction w/ Nina thurs 11am"
  category: create_booking
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "create_booking", "targets": ["+447700900133"]}]
- text: "welcome to Sophie Sampleford pls"
  category: send_template_message
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+447700900124"], "arguments": {"template_name": "welcome"}}]
- text: "everyone in arrears over to Accounts"
  category: assign_team
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "assign_team", "targets": ["+447700900103", "+447700900107", "+447700900109", "+447700900110", "+447700900114", "+447700900117", "+447700900118", "+447700900124", "+447700900125", "+447700900130", "+447700900135", "+447700900136"], "arguments": {"team_name": "Accounts"}}]
- text: "trials over to the Retention team"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "students in leeds?"
  category: search_contacts
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+447700900103", "+447700900108", "+447700900113", "+447700900119", "+447700900120", "+447700900128", "+447700900136"]}]
- text: "close ticket 3"
  category: resolve_ticket
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "resolve_ticket", "arguments": {"ticket_id": 3}}]
- text: "push Harry's massage to thursday 4pm"
  category: move_booking
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "move_booking", "targets": ["+447700900109"]}]
- text: "who's in arrears"
  category: search_contacts
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+447700900103", "+447700900107", "+447700900109", "+447700900110", "+447700900114", "+447700900117", "+447700900118", "+447700900124", "+447700900125", "+447700900130", "+447700900135", "+447700900136"]}]
- text: "if Liam likes his induction set his plan to annual"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "look up +447700900113 quick"
  category: get_contact_info
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "get_contact_info", "targets": ["+447700900113"]}]
- text: "renewal reminder -> monthly plan, skip anyone in arrears"
  category: send_template_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+447700900102", "+447700900106", "+447700900112", "+447700900113", "+447700900119", "+447700900120", "+447700900122", "+447700900123", "+447700900129", "+447700900131", "+447700900133"], "arguments": {"template_name": "renewal_reminder"}}]
- text: "commitment 2 done, close it"
  category: close_commitment
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "close_commitment"}]
- text: "route corporate members on annual to sales team"
  category: assign_team
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "assign_team", "targets": ["+447700900105", "+447700900114", "+447700900128"], "arguments": {"team_name": "Sales"}}]
- text: "tag that lot local"
  before: ["who's in otley"]
  category: add_contact_tag
  difficulty: hard
  scenario: follow_up
  steps: [{"tool": "add_contact_tag", "targets": ["+447700900115", "+447700900132", "+447700900135"], "arguments": {"tag": "local"}}]
- text: "summer_offer to all students in leeds"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "list everyone on trial"
  category: search_contacts
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+447700900101", "+447700900104", "+447700900106", "+447700900110", "+447700900117", "+447700900122", "+447700900126", "+447700900129"]}]
- text: "nudge holly re the health form"
  category: nudge_commitments
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "nudge_commitments", "targets": ["+447700900118"]}]
- text: "ping connor and jade the renewal reminder"
  category: send_template_message
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+447700900125", "+447700900126"], "arguments": {"template_name": "renewal_reminder"}}]
- text: "holly town = York"
  category: update_contact_attributes
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+447700900118"], "arguments": {"attributes": {"town": "York"}}}]
- text: "pull up york + otley members"
  category: search_contacts
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+447700900104", "+447700900111", "+447700900115", "+447700900132", "+447700900135"]}]
- text: "assign lewis to aisha@example.com"
  category: assign_operator
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "assign_operator", "targets": ["+447700900129"], "arguments": {"operator_email": "aisha@example.com"}}]
- text: "send refer a friend to everyone except lapsed"
  category: send_template_message
  difficulty: easy
  scenario: with_vs_without_exception
  steps: [{"tool": "send_template_message", "targets": ["+447700900101", "+447700900103", "+447700900104", "+447700900105", "+447700900106", "+447700900108", "+447700900109", "+447700900110", "+447700900111", "+447700900112", "+447700900113", "+447700900114", "+447700900116", "+447700900117", "+447700900118", "+447700900119", "+447700900121", "+447700900122", "+447700900124", "+447700900126", "+447700900127", "+447700900128", "+447700900131", "+447700900132", "+447700900133", "+447700900136"], "arguments": {"template_name": "refer_a_friend"}}]
- text: "change goal to cardio for spin class ppl except Chloe"
  category: update_contact_attributes
  difficulty: medium
  scenario: with_vs_without_exception
  steps: [{"tool": "update_contact_attributes", "targets": ["+447700900101", "+447700900112", "+447700900114", "+447700900115", "+447700900122", "+447700900125", "+447700900127", "+447700900131", "+447700900133", "+447700900136"], "arguments": {"attributes": {"goal": "cardio"}}}]
- text: "switch George's plan to monthly"
  category: update_contact_attributes
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+447700900117"], "arguments": {"attributes": {"plan": "monthly"}}}]
- text: "cancel zaras PT friday"
  category: cancel_booking
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "cancel_booking", "targets": ["+447700900110"]}]
- text: "show wording of renewal reminder"
  category: get_template_details
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "get_template_details", "arguments": {"template_name": "renewal_reminder"}}]
- text: "templates?"
  category: list_templates
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "list_templates"}]
- text: "send win_back to lapsed unless they left a bad review"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "pass Isla to front desk"
  category: assign_team
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "assign_team", "targets": ["+447700900130"], "arguments": {"team_name": "Front desk"}}]
- text: "snd win_back to lapsed students thx"
  category: send_template_message
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+447700900120"], "arguments": {"template_name": "win_back"}}]
- text: "tag flexi plan members upgrade and assign to Sales"
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+447700900101", "+447700900103", "+447700900108"], "arguments": {"tag": "upgrade"}}, {"tool": "assign_team", "targets": ["+447700900101", "+447700900103", "+447700900108"], "arguments": {"team_name": "Sales"}}]
- text: "fire off win_back to the lapsed lot"
  category: send_template_message
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+447700900102", "+447700900107", "+447700900115", "+447700900120", "+447700900123", "+447700900125", "+447700900129", "+447700900130", "+447700900134", "+447700900135"], "arguments": {"template_name": "win_back"}}]
- text: "tag pt clients with bad knees as rehab"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "remove arrears from Owen and refund his last direct debit"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "open commitments pls"
  category: list_commitments
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "list_commitments"}]
- text: "stick a loyal tag on annual plan ppl who arent lapsed"
  category: add_contact_tag
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+447700900104", "+447700900105", "+447700900109", "+447700900110", "+447700900111", "+447700900114", "+447700900124", "+447700900126", "+447700900127", "+447700900128", "+447700900132"], "arguments": {"tag": "loyal"}}]
