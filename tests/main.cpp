#include "tests/support/suite.h"

int main(int argc, char* argv[])
{
    return kedge::test::runSuite(argc, argv);
}
