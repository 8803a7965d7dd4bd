use proptest::prelude::*;

use super::*;
use crate::formats::read::tests::workbook_files;

/// Each pupil as `Amina K`, or as `Amina K:Owls`.
fn pupils_in(list: &ClassList) -> String {
    let shown = |row: Row| {
        let name = row.name.unwrap().shortened(1).unwrap();
        if row.group.is_empty() { name } else { format!("{name}:{}", row.group) }
    };
    list.rows().into_iter().filter(|row| row.skip.is_none()).map(shown).collect::<Vec<_>>().join("|")
}

fn read(text: &str) -> ClassList {
    ClassList::read(text, &[], None).unwrap()
}

/// What each answer to the list's question gives, with ` or ` between them.
fn readings(text: &str) -> String {
    let count = read(text).question.map_or(1, |question| question.answers.len());
    let answered = |answer| ClassList::read(text, &[], (count > 1).then_some(answer)).unwrap();
    let lists = (0..count).map(answered).inspect(|list| assert!(list.question.is_none()));
    lists.map(|list| pupils_in(&list)).collect::<Vec<_>>().join(" or ")
}

#[track_caller]
fn assert_each(cases: &[(&str, &str)]) {
    let wrong = cases.iter().filter(|(list, expected)| readings(list) != *expected);
    assert_eq!(wrong.map(|(list, _)| (list, readings(list))).collect::<Vec<_>>(), []);
}

#[track_caller]
fn assert_all(expected: &str, lists: &[&str]) {
    assert_each(&lists.iter().map(|list| (*list, expected)).collect::<Vec<_>>());
}

fn skips(text: &str) -> Vec<Skip> {
    read(text).rows().into_iter().filter_map(|row| row.skip).collect()
}

#[test]
fn typed_and_untidy_lists() {
    assert_all(
        "Amina K|Léo M",
        &[
            "Amina K\nLéo M\n",
            "\u{feff}Amina Kestner\r\n\r\n  Le\u{301}o   Marchetti",
            "Amina Kestner\rLéo Marchetti\r",
            "Amina K, Léo M",
            "Kestner, Amina; Marchetti, Léo",
            "1. Amina K\n2) Léo M",
            "1: Amina K\n2: Léo M",
            "Year 4\tAutumn\nAmina\tKestner\nLéo\tMarchetti",
            "1.Kestner, Amina\n2.Marchetti, Léo",
            "• Amina Kestner (she/her)\n• Léo Marchetti <leo@example.org>",
            "Year 4 list\nMrs Tolliver\nAmina Kestner\nLéo Marchetti\nTotal: 2",
            "1\tAmina\tK\t2018-03-01\n\t\t\n2\tLéo\tM\tleo@example.org",
            "Class 4B, autumn\n\nSURNAME;First Name;House\nKestner;Amina;Oak\nMarchetti;Léo;Elm",
            "sep=;\nPupil's first name(s);Pupil's surname\nAmina;Kestner\nLéo;Marchetti",
            "No,Student name\n1,\"Amina K\"\n2,Léo M",
            "Student #,Name,Surname\n1,Amina,Kestner\n2,Léo Marchetti,Marchetti",
            "| Name | Age |\n| --- | --- |\n| Amina Kestner | 9 |\n| Léo Marchetti | 8 |",
            "Nom;Prénom\nKestner;Amina\nMarchetti;Léo",
            "First name,Last name\nAmina,Kestner\n\nFirst name,Last name\nLéo,Marchetti",
        ],
    );
    assert_all("Owl|Fox|Pupil 7|Mia (2)|🦊", &["Owl\nFox\nPupil 7\nMia (2)\n🦊", "Owl, Fox, Pupil 7, Mia (2), 🦊"]);
    assert_all("Amina|Leo", &["Amina, Leo", "Names:\nAmina\nLeo", "Owls\nAmina\nFoxes:\nLeo"]);
}

#[test]
fn surnames_before_first_names() {
    assert_all(
        "Tavi K|Zuri M",
        &[
            "Kestner, Tavi\nMarchetti, Zuri",
            "Name\nKestner, Tavi\nMarchetti, Zuri",
            "Last, First\nKestner, Tavi\nMarchetti, Zuri",
            "\"Kestner, Tavi J.\"\n\"Marchetti, Jr., Zuri\"",
            "Name,Age\nKestner, Tavi,9\nMarchetti, Zuri,8",
            "KESTNER Tavi\nMARCHETTI DUFF Zuri",
            "Surname Forename\tReg\nKestner Tavi\t4C\nMarchetti Zuri\t4C",
            "Kestner, Tavi\nZuri Marchetti",
        ],
    );
    assert_all(
        "Amina K|Leo M|Mia T",
        &["Kestner\tAmina\nMarchetti\tLeo\nTolliver\tMia", "Kestner Amina\nMarchetti Leo\nTolliver Mia"],
    );
    assert_all("Amina K|Yusuf K|Mia T", &["Kestner, Amina\nKestner, Yusuf\nTolliver, Mia"]);
    assert_all("Amina K", &["Kestner, Amina", "Amina\tKestner", "Amina,Kestner"]);
}

#[test]
fn canvas() {
    let gradebook = "Student,ID,SIS User ID,SIS Login ID,Section,\"Quiz, part 1 (7)\",Current Score\n\
        ,,,,,Manual Posting,\n    Points Possible,,,,,10.00,(read only)\n\
        \"Kestner, Amina\",5,a,ak,Math 4,9,90\n\"Marchetti, Leo\",6,b,lm,Math 4,EX,\n\"Student, Test\",9,,c41d,Math 4,,";
    assert_eq!(skips(gradebook), [Skip::NoName, Skip::NoPerson, Skip::NoPerson]);
    assert_all(
        "Amina K|Leo M",
        &[
            gradebook,
            "LastName;FirstName;ID;Section\n    Points Possible;;;\nKestner;Amina;5;A\nMarchetti;Leo;6;A\nStudent;Test;9;A",
            "Student Name,Student ID,Email,Section Name\nAmina Kestner,5,a@example.org,A\n\
             Amina Kestner,5,a@example.org,B\nLeo Marchetti,6,l@example.org,A\nTest Student,9,,A",
            "Name\tLogin ID\tRole\nAmina Kestner\tak\tStudent\nEdda Tolliver\tet\tTeacher\nBo Kestner\tbk\tObserver\n\
             Leo Marchetti\tlm\tStudent",
        ],
    );
    let groups = "name,canvas_user_id,login_id,sections,group_name,group_id\n\"Kestner, Amina\",5,ak,A,Team 1,";
    assert_all("Amina K:Team 1", &[groups]);
}

#[test]
fn moodle() {
    assert_all(
        "Amina K:Comets|Leo M",
        &[
            "\"First name\",\"Last name\",\"Email address\",Groups\nAmina,Kestner,a@example.org,\"Comets, Choir\"\n\
             Leo,Marchetti,l@example.org,",
            "username,firstname,lastname,course1,group1,role1\nak,Amina,Kestner,m4,Comets,student\n\
             lm,Leo,Marchetti,m4,,student\net,Edda,Tolliver,m4,,editingteacher",
            "First name / Last name\tRoles\tGroups\tStatus\nAmina Kestner\tStudent\tComets\tActive\n\
             Leo Marchetti\tStudent\tNo groups\tActive\nEdda Tolliver\tNon-editing teacher\tNo groups\tActive\n\
             Sam Duff\tStudent\tComets\tSuspended",
        ],
    );
}

#[test]
fn one_roster() {
    let with_roles = "sourcedId,status,enabledUser,role,username,givenName,familyName,middleName,grades\n\
        1,active,true,student,a,Amina,Kestner,Joy,\n2,,TRUE,student,l,Leo,Marchetti,,04\n\
        3,tobedeleted,true,student,s,Sam,Duff,,04\n4,active,false,student,m,Mia,Orr,,04\n\
        5,active,true,teacher,e,Edda,Tolliver,,\n6,active,true,guardian,b,Bo,Kestner,,";
    let without = "sourcedId,enabledUser,givenName,familyName,grades,preferredGivenName,preferredFamilyName\n\
        1,true,Amina,Kestner,04,,\n2,true,Leopold,Duff,04,Leo,Marchetti\n5,true,Edda,Tolliver,,,";
    assert_all("Amina K|Leo M", &[with_roles, without]);
    let statuses = ["status tobedeleted", "enabledUser false"].map(|status| Skip::Status(status.into()));
    assert_eq!(skips(with_roles), [statuses, ["teacher", "guardian"].map(|role| Skip::Role(role.into()))].concat());
}

#[test]
fn sims_and_google_classroom() {
    assert_all(
        "Amina K|Leo M",
        &[
            "Adno,Legal Surname,Legal Forename,Preferred Surname,Preferred Forename,Reg Group\n\
             01,Kestner,Amina,,,4C\n02,Duff,Leopold,Marchetti,Leo,4C",
            "Class list,,\nName,Chosen name,Year\n\"Kestner, Amina\",,4\n\"Marchetti, Leopold\",Leo,4",
            "Last Name,First Name,Email Address,Essay\nDate,,,3 May\nPoints,,,100\nClass average,,,80\n\
             Kestner,Amina,a@example.org,90\nMarchetti,Leo,l@example.org,70",
            "First Name [Required],Last Name [Required],Status\nAmina,Kestner,Active\nLeo,Marchetti,Active",
        ],
    );
}

#[test]
fn no_pupil_is_named_after_a_group() {
    for separator in [",", ", ", "\t", ";", " - ", ": "] {
        for groups in [
            ["Low", "High", "Middle"],
            ["Owls", "Foxes", "Wolves"],
            ["Wombles", "Clangers", "Moomins"],
            ["Turing", "Noether", "Turing"],
            ["Set 1", "Set 2", "Set 3"],
            ["Greater depth", "Working towards", "Expected"],
            ["A", "B", "A"],
            ["1", "2", "1"],
        ] {
            for (names, shown) in [
                (["Tavi", "Zuri", "Oren"], ["Tavi", "Zuri", "Oren"]),
                (["Amina Kestner", "Leo Marchetti", "Zuri Duff"], ["Amina K", "Leo M", "Zuri D"]),
            ] {
                let list = [0, 1, 2].map(|row| [names[row], groups[row]].join(separator)).join("\n");
                let expected = [0, 1, 2].map(|row| [shown[row], groups[row]].join(":")).join("|");
                if names[0] == "Tavi" && ["Wombles", "Turing"].contains(&groups[0]) {
                    assert!(readings(&list).ends_with(&format!(" or {expected}")), "{list}");
                } else {
                    assert_all(&expected, &[&list]);
                }
            }
        }
    }
    assert_all("Amina:Support", &["Amina, Support", "Amina\tSupport", "Support\tAmina", "Name\nAmina, Support"]);
    assert_all(
        "Amina K:Red|Leo M:Blue",
        &["Amina,Kestner,F,Red\nLeo,Marchetti,M,Blue", "Kestner, Amina\tRed\nMarchetti, Leo\tBlue"],
    );
    assert_all(
        "Amina:2|Leo",
        &["Group\tName\n2\tAmina\n\tLeo", "Who,Group\nAmina,2\nLeo,", "Name,Ability\nAmina,2\nLeo,"],
    );
    assert_eq!(pupils_in(&ClassList::read("Tavi, turing", &["Turing".into()], None).unwrap()), "Tavi:turing");
}

#[test]
fn groups_are_told_from_surnames_that_look_like_them() {
    assert_all("Amina:Owls|Leo:Higher", &["Amina Owls\nLeo Higher", "Amina (Owls)\nLeo (Higher)"]);
    assert_all("Amina|Leo", &["Higher\nAmina\nLower\nLeo"]);
    assert_all("Amina J|Leo E|Mia G", &["Amina,Jones\nLeo,Evans\nMia,Green"]);
    assert_all("Ruby G|Willow F|Robin O", &["Green, Ruby\nFox, Willow\nOrr, Robin"]);
    assert_all("Mary Jane O|Anna Lena D", &["Mary Jane,Orr\nAnna Lena,Duff"]);
}

#[test]
fn a_list_that_may_hold_surnames_or_groups_asks() {
    assert_each(&[
        ("Amina,Wombles\nLeo,Clangers", "Amina W|Leo C or Amina:Wombles|Leo:Clangers"),
        ("Amina, Wombles", "Amina W or Wombles A or Amina:Wombles or Amina|Wombles"),
        ("Amina\tOrr\nLeo\tOrr\nMia\tOrr", "Amina O|Leo O|Mia O or Amina:Orr|Leo:Orr|Mia:Orr"),
        ("Amina\tA\nLeo\tB\nMia\tC", "Amina A|Leo B|Mia C or Amina:A|Leo:B|Mia:C"),
        ("Amina\tGreen\nLeo\tWhite", "Amina G|Leo W or Amina:Green|Leo:White"),
        ("Amina - Turing\nLeo - Noether", "Amina T|Leo N or Amina:Turing|Leo:Noether"),
        ("Leo Duff\nMia Low\nSam Bottom", "Leo D|Mia L|Sam B or Leo D|Mia:Low|Sam:Bottom"),
        (
            "Orr\tAmina\nOrr\tLeo\nDuff\tMia\nDuff\tSam",
            "Amina O|Leo O|Mia D|Sam D or Amina:Orr|Leo:Orr|Mia:Duff|Sam:Duff",
        ),
    ]);
    let question = read("Year 4\nAmina,Parsons\nLeo,Stubbs").question.unwrap();
    assert_eq!(question.text, "Amina Parsons");
    assert_eq!(question.answers[1], t!("name-list-answer-group", first = "Amina", group = "Parsons"));
}

#[test]
fn a_list_that_may_have_its_surnames_first_asks() {
    assert_each(&[
        ("Kestner,Tavi\nOrr,Zuri", "Kestner T|Orr Z or Tavi K|Zuri O"),
        ("Name,Reg\nKestner Tavi,4A\nDuff Sam,4A", "Kestner T|Duff S or Tavi K|Sam D"),
        ("Thomas, Olivia", "Olivia T or Thomas|Olivia"),
        ("Quiroga Belmonte, Ana Maria", "Ana Maria Q or Quiroga B|Ana M"),
        ("First name,Group\nAmina Kestner,Owls", "Amina K:Owls or Amina Kestner:Owls"),
    ]);
}

#[test]
fn a_header_or_the_other_rows_leave_no_question() {
    assert_each(&[
        ("Kim, Minjun\nKim, Seoyeon\nLee, Jiho\nLee, Hayun", "Minjun K|Seoyeon K|Jiho L|Hayun L"),
        ("Amina\tKestner\nLeo\tPeacock", "Amina K|Leo P"),
        ("Amina\tMild\nLeo\tSpicy\nMia\tHot", "Amina:Mild|Leo:Spicy|Mia:Hot"),
        ("Amina\t1\nLeo\t2\nMia\t3", "Amina:1|Leo:2|Mia:3"),
        ("Amina, LA\nLeo, HA", "Amina:LA|Leo:HA"),
        ("Amina,Low\nLeo,High", "Amina:Low|Leo:High"),
        ("Name,Level\nAmina,Turing", "Amina:Turing"),
        ("Name\nMia Low\nSam Bottom", "Mia L|Sam B"),
        ("Name\nThomas, Olivia", "Olivia T"),
        ("Forename Surname\nTavi Sam", "Tavi S"),
        ("Surname Forename\nQuiroga Belmonte Ana\nOrr Mary Jane\nvan Dam Zuri", "Ana Q|Mary Jane O|Zuri V"),
        ("Nickname\nBlue Otter", "Blue Otter"),
        ("First name\nMary Jane\nMia K", "Mary Jane|Mia K"),
        ("Tavi James\nZuri Thomas", "Tavi J|Zuri T"),
        ("Amina Orr\nKestner, Tavi\nLeo Duff", "Amina O|Tavi K|Leo D"),
        ("Amina Orr, Owls\nKestner, Tavi, Owls\nLeo Duff, Foxes", "Amina O:Owls|Tavi K:Owls|Leo D:Foxes"),
    ]);
    let class = "Tavi,Turing\nZuri,Noether\n".repeat(6);
    assert_all(&["Tavi:Turing|Zuri:Noether"; 6].join("|"), &[&class]);
}

#[test]
fn what_programs_write_beside_names() {
    assert_all(
        "Amina K|Leo D",
        &[
            "Name,Sex,Born,Reg\n\"KESTNER, Amina\",F,,4A\n\"DUFF, Leo\",M,,4A\nMales: 1,Females: 1,Total: 2",
            "Student ID,Name,Section\n11,Amina Kestner,A\n11,Amina Kestner,B\n12,Leo Duff,A",
            "Name\tRole\nAmina Kestner pending\tStudent\nLeo Duff\tStudent\nSam Orr inactive\tStudent",
            "\"Kestner, Amina\" <a@example.org>; \"Duff, Leo\" <l@example.org>",
            "Amina Kestner <a@example.org>, \"Duff, Leo\" <l@example.org>",
            "Child,Age\nAmina Kestner,9\nLeo Duff,8",
        ],
    );
    assert_all("Amina K:Red", &["Child,Colour\nAmina Kestner,Red"]);
    assert_all("Amina K|Leo C", &["Kestner,Amina\nChild,Leo"]);
    assert_all("Mia O|Mia O", &["ID,Name\n1,Mia Orr\n2,Mia Orr"]);
}

#[test]
fn titles_and_footers_are_no_pupils() {
    assert_all(
        "Amina K|Leo L|Mia O",
        &[
            "Autumn\nAmina,Kestner\nLeo,Lund\nMia,Orr",
            "```csv\nAmina,Kestner\nLeo,Lund\nMia,Orr\n```",
            "Surname,Forename,Sex\nKestner,Amina,F\nList,Leo,M\nOrr,Mia,F\nMales: 1,Females: 2\nPrinted by,Mrs Tolliver",
        ],
    );
}

#[test]
fn an_unclear_list_has_no_names_until_its_columns_are_given() {
    assert_all("", &["Amina, Leo, Mia\nSam, Jo", "Amina K, Leo M\nMia T, Sam D", "a@example.org\nb@example.org"]);
    let mut list = read("Amina,Joy,Mia\nSam,Leo,Max");
    list.columns = vec![Column::FirstName, Column::Ignored, Column::Surname];
    assert_eq!(pupils_in(&list), "Amina M|Sam M");
}

#[test]
fn no_surname_is_kept_whole() {
    for (written, shown) in [
        ("Anna van der Linde", "Anna V"),
        ("van der Linde, Anna", "Anna V"),
        ("Ana Quiroga Belmonte", "Ana B"),
        ("Jean-Luc Ferrand-Roux", "Jean-Luc F"),
        ("\"Orr, Mary Jane\"", "Mary Jane O"),
        ("\"Sam Duff, Jr.\"", "Sam D"),
        ("Niamh O'Dowd", "Niamh O"),
        ("Ольга Жукова", "Ольга Ж"),
        ("ليلى حداد", "ليلى ح"),
        ("amina.kestner", "amina K"),
        ("Name,Known as\nBenjamin Duff-Orr,Ben Duff", "Ben D"),
        ("王小明", "小明"),
        ("김민준", "민준"),
        ("小明", "小明"),
        ("First name,Surname\n小明,王", "小明"),
        ("First name,Surname\n太郎,山田", "太郎 山"),
    ] {
        assert_all(shown, &[written]);
    }
    assert_eq!(Name::of_full("王小明").whole(), "王小明");
    let name = Name { first: "Mei".into(), surname: "Liu".into() };
    assert_eq!([2, 3].map(|length| name.shortened(length)), [Some("Mei Li".into()), None]);
}

#[test]
fn files_in_any_encoding_and_workbooks() {
    let text = "Prénom;Nom\r\nZoé;Écuyer\r\nFrançois;Müller\r\n";
    let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let windows: Vec<u8> = text.chars().map(|c| c as u8).collect();
    let sheet = |row: &str, cell: &str| -> String {
        let cells = |line: &str| line.split(';').map(|text| cell.replace('*', text)).collect::<String>();
        text.lines().map(|line| row.replace('*', &cells(line))).collect()
    };
    let excel = workbook_files::excel(1, &sheet("<row>*</row>", r#"<c t="inlineStr"><is><t>*</t></is></c>"#), &[]);
    let open = sheet("<table:table-row>*</table:table-row>", "<table:table-cell><text:p>*</text:p></table:table-cell>");
    for file in [text.into(), utf16, windows, excel, workbook_files::open_document(&open)] {
        assert_eq!(pupils_in(&read(&text_of_file(&file, &|| Ok(())).unwrap())), "Zoé É|François M");
    }
    for file in [
        b"%PDF-1.7 Amina".to_vec(),
        b"Amina\x01\x02".to_vec(),
        b"\x89PNG\r\n\x1a\n\0\0".to_vec(),
        workbook_files::zipped(&[("a", "b")]),
    ] {
        assert_eq!(text_of_file(&file, &|| Ok(())), Err(t!("name-list-file-of-other-kind")));
    }
}

#[test]
fn a_list_past_a_limit_or_with_an_open_quote_is_refused() {
    let refusal = |text: &str| ClassList::read(text, &[], None).err();
    assert_eq!(refusal(&"Mia\n".repeat(1000)), None);
    assert_eq!(refusal(&"Mia\n".repeat(1001)), Some(t!("name-list-too-many-rows", limit = 1000)));
    assert_eq!(refusal(&"x".repeat((1 << 20) + 1)), Some(t!("name-list-too-large", megabytes = 1)));
    assert_eq!(refusal("Mia\n\"Leo Duff\nSam Orr"), Some(t!("name-list-open-quote", text = "Leo Duff")));
}

proptest! {
    #![proptest_config(crate::testing::seeded(200))]

    #[test]
    fn any_text_and_any_columns_give_a_name_or_a_reason(
        text in "(Name|Group|Student|Mia|van|Jr|王|é|1\\.|[ ,;\t\n\"()@-]){0,30}",
        shift in 0..10_usize,
    ) {
        if let Ok(mut list) = ClassList::read(&text, &[], Some(shift % 4)) {
            let count = list.rows().len();
            let all = <Column as strum::VariantArray>::VARIANTS.iter().copied().cycle();
            list.columns = all.skip(shift).take(list.columns.len()).collect();
            prop_assert_eq!(list.rows().len(), count);
            for row in list.rows() {
                prop_assert!(row.skip.is_some() || row.name.is_some_and(|name| name.shortened(1).is_some()));
            }
        }
    }
}
