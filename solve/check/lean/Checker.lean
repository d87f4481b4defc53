import Checker.Achievement
import Checker.MakerBreaker
