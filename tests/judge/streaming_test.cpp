#include <filesystem>
#include <future>
#include <thread>

#include "judged.hpp"
#include "platform/paths.hpp"
#include "support/system.hpp"

namespace labyrinth::judge {
namespace {

struct ScratchFile {
  explicit ScratchFile(const std::string& text) : path(folder.write("cases", text).string()) {}

  test::Folder folder;
  std::string path;
};

/// Cases large enough to be shared between threads, with runs of tiny ones between them.
std::string mixed_cases(Problem problem) {
  std::string text;
  for (const char* family : {"maze", "open", "caves", "spiral"}) {
    text += text_of({.family = family, .size = {190, 190}, .problem = problem, .cases = 2});
    const int tiny_cases = text.size() < 100'000 ? 1100 : 3;
    text += text_of({.family = "noise", .size = {4, 4}, .problem = problem, .cases = tiny_cases});
  }
  return text;
}

TEST(Streaming, ThreadsKeepTheInputOrder) {
  for (const Rules& rules : all_rules) {
    const std::string text = mixed_cases(rules.problem);
    const Judged expected = judged(rules.problem, text, {.control = {.threads = 1}});
    ASSERT_EQ(expected.message(), "");
    const ScratchFile file(text);
    for (const int threads : {2, 5}) {
      Input input = Input::open(file.path);
      const Judged result = judged(rules.problem, input, {.control = {.threads = threads}});
      EXPECT_EQ(result.output + result.message(), expected.output);
    }
  }
}

TEST(Streaming, ThreadsStopAtTheFirstFault) {
  const std::string good =
      text_of({.family = "maze", .size = {200, 200}, .problem = Problem::minotaur, .cases = 3});
  const std::string apart = "2 2/.#/#./";
  for (const std::string& bad : {std::string("2 2/.x/../"), apart}) {
    const Judged result =
        judged(Problem::minotaur, std::string(good).append(bad).append(good).append("x"),
               {.strict = true, .control = {.threads = 4}});
    EXPECT_EQ(result.output, printed(Problem::minotaur, good));
    ASSERT_TRUE(result.error);
    EXPECT_TRUE(result.error->cause().starts_with("case 4: ")) << result.message();
  }
}

TEST(Streaming, AFailedWriteEndsTheRun) {
  Input input = Input::of_text(mixed_cases(Problem::wallpaper));
  int writes = 0;
  const Sink full{[&](std::string_view) { throw Error("full " + std::to_string(++writes)); }, {}};
  EXPECT_THROW(answer_cases(Problem::wallpaper, input, {.control = {.threads = 3}}, full), Error);
  EXPECT_EQ(writes, 1);
}

TEST(Streaming, AnswersACaseBeforeTheNextIsSent) {
  test::Pipe pipe;
  Input input = Input::open(pipe.path());
  std::array<std::promise<void>, 2> answered;
  std::array answers{answered[0].get_future(), answered[1].get_future()};
  const std::jthread feeder([&] {
    const std::array<std::string_view, 2> cases{"1 3\nc0p\n", "1 5\r\nc00p1\r\n"};
    for (std::size_t i = 0; i < cases.size(); ++i) {
      for (const char byte : cases[i]) pipe.send({&byte, 1});
      EXPECT_EQ(answers[i].wait_for(std::chrono::minutes(1)), std::future_status::ready);
    }
    pipe.finish();
  });
  std::string output;
  const auto take = [&](std::string_view lines) {
    answered.at(output.empty() ? 0 : 1).set_value();
    output += lines;
  };
  answer_cases(Problem::banana, input, {}, {take, {}});
  EXPECT_EQ(output, "2\n1\n");
}

TEST(Streaming, ReadsRowsAndPastedCasesLargerThanItsWindow) {
  const std::string zeros(150'000, '0');
  const ScratchFile file("2 150002\n00" + zeros + "\nc" + zeros + "p\n1 1500030c" + zeros + "p");
  Input input = Input::open(file.path);
  const Judged result = judged(Problem::banana, input);
  EXPECT_EQ(result.output + result.message(), "150001/150001/");
}

TEST(Streaming, DecodesAFileLargerThanItsWindow) {
  const std::string text = mixed_cases(Problem::minotaur);
  std::string wide = "\xFF\xFE";
  for (const char letter : text) wide += {letter == ' ' ? '\xA0' : letter, '\0'};
  const ScratchFile file(wide);
  Input input = Input::open(file.path);
  const Judged result = judged(Problem::minotaur, input);
  EXPECT_EQ(result.output + result.message(), printed(Problem::minotaur, text));
}

TEST(Streaming, AFileThatShrinksIsAnError) {
  const std::string text =
      text_of({.family = "open", .size = {3, 3}, .problem = Problem::wallpaper, .cases = 10});
  const ScratchFile file(text);
  Input input = Input::open(file.path);
  std::filesystem::resize_file(detail::path_of(file.path), text.size() / 5);
  const Judged result = judged(Problem::wallpaper, input);
  EXPECT_EQ(result.output, "72/72/");
  EXPECT_EQ(result.message(), file.path + ": the file shrank while it was read");
}

TEST(Streaming, NamesAFileThatCannotBeRead) {
  EXPECT_THROW((void)Input::open("no such file"), Error);
  // Windows refuses to open a folder, and other systems to read one.
  try {
    (void)Input::open(".").peek();
    ADD_FAILURE() << "a folder was read";
  } catch (const Error& error) {
    EXPECT_STREQ(error.what(), ".: this is a folder, not a file");
  }
}

}  // namespace
}  // namespace labyrinth::judge
